import { makeStyles } from '@material-ui/core/styles';
import { type ReactNode, useState } from 'react';

const useStyles = makeStyles({
  details: {
    '& > summary': { width: 'fit-content', color: 'var(--bui-accent-bg)', cursor: 'pointer' },
    '& > div': { marginTop: 6 },
  },
});

/** Folds its children away. They are mounted, and so load their data, only while it is open. */
export function Disclosure(props: {
  label: string;
  startsOpen?: boolean;
  children: ReactNode;
}): JSX.Element {
  const [isOpen, setOpen] = useState(Boolean(props.startsOpen));
  return (
    <details
      className={useStyles().details}
      open={isOpen}
      onToggle={event => event.target === event.currentTarget && setOpen(event.currentTarget.open)}
    >
      <summary>{props.label}</summary>
      {isOpen && <div>{props.children}</div>}
    </details>
  );
}
