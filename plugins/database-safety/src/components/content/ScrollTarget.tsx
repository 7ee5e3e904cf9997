import { makeStyles } from '@material-ui/core/styles';
import { type ReactNode, useEffect, useRef } from 'react';

const useStyles = makeStyles({
  target: {
    scrollMarginTop: 24,
    borderRadius: 'var(--bui-radius-3)',
    '&:focus': { outline: '2px solid var(--bui-accent-bg)' },
  },
});

/** Takes the view and the keyboard focus when it becomes active, and not again on a reload. */
export function ScrollTarget({
  active,
  children,
}: {
  active: boolean;
  children: ReactNode;
}): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!active) return;
    ref.current?.focus({ preventScroll: true });
    ref.current?.scrollIntoView({ block: 'start' });
  }, [active]);
  return (
    <div ref={ref} tabIndex={active ? -1 : undefined} className={useStyles().target}>
      {children}
    </div>
  );
}
