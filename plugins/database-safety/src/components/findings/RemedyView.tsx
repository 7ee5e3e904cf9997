import type { Remedy } from '@database-safety/engine';
import { makeStyles } from '@material-ui/core/styles';
import { CodeBlock } from '../common/CodeBlock';
import { EngineText } from '../common/EngineText';

const useStyles = makeStyles({
  summary: { fontWeight: 600 },
  steps: {
    margin: 0,
    paddingLeft: 20,
    '& > li': { marginTop: 6 },
    '& > li:only-child': { listStyle: 'none', marginLeft: -20, marginTop: 2 },
  },
});

export function RemedyView({ remedy }: { remedy: Remedy }): JSX.Element {
  const classes = useStyles();
  return (
    <>
      <div className={classes.summary}>
        <EngineText text={remedy.summary} />
      </div>
      {remedy.steps.length > 0 && (
        <ol className={classes.steps}>
          {remedy.steps.map((step, index) => (
            <li key={index}>
              <EngineText text={step.text} />
              {step.code && <CodeBlock code={step.code} />}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
