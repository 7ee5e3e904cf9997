import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  stack: { display: 'flex', flexDirection: 'column', minWidth: 0 },
  divided: {
    display: 'flex',
    flexDirection: 'column',
    gap: 16,
    minWidth: 0,
    '& > * + *': { paddingTop: 16, borderTop: '1px solid var(--bui-border-1)' },
  },
});

export function Stack({ gap, children }: { gap: number; children: ReactNode }): JSX.Element {
  return (
    <div className={useStyles().stack} style={{ gap }}>
      {children}
    </div>
  );
}

/** A stack with a line between its children. */
export function DividedStack({ children }: { children: ReactNode }): JSX.Element {
  return <div className={useStyles().divided}>{children}</div>;
}
