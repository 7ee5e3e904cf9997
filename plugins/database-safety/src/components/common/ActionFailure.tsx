import { makeStyles } from '@material-ui/core/styles';
import { RiCloseCircleLine } from '@remixicon/react';
import { describeError } from '../../api/errors';
import { EngineText } from './EngineText';
import { StatusLabel } from './StatusLabel';
import { tones } from './tones';

const useStyles = makeStyles({
  failure: {
    padding: '8px 12px',
    borderRadius: 'var(--bui-radius-3)',
    background: tones.negative.fill,
  },
});

/** Why something that the user asked for did not happen. */
export function ActionFailure({ title, error }: { title: string; error?: Error }): JSX.Element {
  return (
    <div role="alert" className={useStyles().failure}>
      <StatusLabel tone="negative" Icon={RiCloseCircleLine}>
        <strong>{title}</strong> {error && <EngineText text={describeError(error)} />}
      </StatusLabel>
    </div>
  );
}
