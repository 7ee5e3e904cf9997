import type { Remedy } from '@database-safety/engine';
import { makeStyles } from '@material-ui/core/styles';
import { EngineText } from '../common/EngineText';
import { StepList } from './StepList';

const useStyles = makeStyles({ summary: { fontWeight: 600 } });

export function RemedyView({ remedy }: { remedy: Remedy }): JSX.Element {
  return (
    <>
      <div className={useStyles().summary}>
        <EngineText text={remedy.summary} />
      </div>
      <StepList steps={remedy.steps} />
    </>
  );
}
