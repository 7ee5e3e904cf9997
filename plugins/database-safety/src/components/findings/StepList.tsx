import type { Remedy } from '@database-safety/engine';
import { makeStyles } from '@material-ui/core/styles';
import { CodeBlock } from '../common/CodeBlock';
import { EngineText } from '../common/EngineText';

const useStyles = makeStyles({
  steps: {
    margin: 0,
    paddingLeft: 20,
    '& > li': { marginTop: 6 },
    '& > li:only-child': { listStyle: 'none', marginLeft: -20, marginTop: 2 },
  },
});

export function StepList({ steps }: Pick<Remedy, 'steps'>): JSX.Element | null {
  const classes = useStyles();
  if (!steps.length) return null;
  return (
    <ol className={classes.steps}>
      {steps.map((step, index) => (
        <li key={index}>
          <EngineText text={step.text} />
          {step.code && <CodeBlock code={step.code} />}
        </li>
      ))}
    </ol>
  );
}
