import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';
import { useMessages } from '../../hooks/useMessages';
import { tones } from '../common/tones';

const useStyles = makeStyles({
  box: {
    padding: '8px 12px',
    border: `1px dashed ${tones.negative.mark}`,
    borderRadius: 'var(--bui-radius-3)',
    '& > summary': { color: tones.negative.text, fontWeight: 600, cursor: 'pointer' },
    '& > p': { margin: '8px 0' },
  },
});

/** Keeps the override folded away, so that nobody takes it for the usual way to approve. */
export function EmergencyOverride({ children }: { children: ReactNode }): JSX.Element {
  const t = useMessages();
  return (
    <div>
      <details className={useStyles().box}>
        <summary>{t('decision.emergency')}</summary>
        <p>{t('decision.emergencyHelp')}</p>
        {children}
      </details>
    </div>
  );
}
