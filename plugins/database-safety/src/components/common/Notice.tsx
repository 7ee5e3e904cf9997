import { makeStyles } from '@material-ui/core/styles';
import { RiErrorWarningLine } from '@remixicon/react';
import type { ReactNode } from 'react';
import { StatusLabel } from './StatusLabel';
import { tones } from './tones';

const useStyles = makeStyles({
  notice: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: 12,
    padding: '8px 12px',
    borderRadius: 'var(--bui-radius-3)',
    background: tones.warning.fill,
    '& > button': { flex: 'none' },
  },
});

/** Says that what is shown is not the whole picture. */
export function Notice(props: { action?: ReactNode; children: ReactNode }): JSX.Element {
  return (
    <div role="status" className={useStyles().notice}>
      <StatusLabel tone="warning" Icon={RiErrorWarningLine}>
        {props.children}
      </StatusLabel>
      {props.action}
    </div>
  );
}
