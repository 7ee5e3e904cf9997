import type { Waiver } from '@database-safety/plugin-database-safety-common';
import { makeStyles } from '@material-ui/core/styles';
import { RiPauseCircleLine } from '@remixicon/react';
import { useClock } from '../../hooks/useClock';
import { useMessages } from '../../hooks/useMessages';
import { formatMoment } from '../../time/format';
import { Person } from '../common/Person';
import { StatusLabel } from '../common/StatusLabel';
import { tones } from '../common/tones';

const useStyles = makeStyles({
  note: {
    padding: '8px 12px',
    borderRadius: 'var(--bui-radius-3)',
    background: tones.neutral.fill,
  },
  reason: { margin: '2px 0 0 22px', whiteSpace: 'pre-wrap' },
});

export function WaiverNote({ waiver }: { waiver: Waiver }): JSX.Element {
  const t = useMessages();
  const classes = useStyles();
  const when = formatMoment(Date.parse(waiver.until), useClock().locale);
  return (
    <div role="status" className={classes.note}>
      <StatusLabel tone="neutral" Icon={RiPauseCircleLine}>
        <strong>{t('waiver.note', { who: <Person name={waiver.by} />, when })}</strong>
      </StatusLabel>
      <blockquote className={classes.reason}>{waiver.reason}</blockquote>
    </div>
  );
}
