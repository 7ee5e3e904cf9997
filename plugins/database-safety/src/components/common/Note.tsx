import { makeStyles } from '@material-ui/core/styles';
import type { RemixiconComponentType } from '@remixicon/react';
import type { ReactNode } from 'react';
import { StatusLabel } from './StatusLabel';
import { tones } from './tones';

const useStyles = makeStyles({
  note: {
    padding: '8px 12px',
    borderRadius: 'var(--bui-radius-3)',
    background: tones.neutral.fill,
  },
  body: { marginLeft: 22 },
  reason: { margin: '2px 0 0', whiteSpace: 'pre-wrap' },
});

/** What someone has decided, and why. */
export function Note(props: {
  Icon: RemixiconComponentType;
  title: ReactNode;
  reason?: string;
  children?: ReactNode;
}): JSX.Element {
  const classes = useStyles();
  return (
    <div role="status" className={classes.note}>
      <StatusLabel tone="neutral" Icon={props.Icon}>
        <strong>{props.title}</strong>
      </StatusLabel>
      <div className={classes.body}>
        {props.reason && <blockquote className={classes.reason}>{props.reason}</blockquote>}
        {props.children}
      </div>
    </div>
  );
}
