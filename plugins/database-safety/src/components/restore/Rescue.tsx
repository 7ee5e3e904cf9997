import type { RemedyStep } from '@database-safety/plugin-database-safety-common/internal';
import { makeStyles } from '@material-ui/core/styles';
import { RiTimerFlashLine } from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { StatusLabel } from '../common/StatusLabel';
import { tones } from '../common/tones';
import { StepList } from '../findings/StepList';

const useStyles = makeStyles({
  rescue: { padding: 12, borderRadius: 'var(--bui-radius-3)', background: tones.negative.fill },
});

/** What must be done now, while something can still be saved. */
export function Rescue({ steps }: { steps: RemedyStep[] }): JSX.Element | null {
  const t = useMessages();
  const classes = useStyles();
  if (!steps.length) return null;
  return (
    <div role="group" aria-label={t('wayBack.rescue')} className={classes.rescue}>
      <StatusLabel tone="negative" Icon={RiTimerFlashLine}>
        <strong>{t('wayBack.rescue')}</strong>
      </StatusLabel>
      <StepList steps={steps} />
    </div>
  );
}
