import { makeStyles } from '@material-ui/core/styles';
import { type ReactNode, useEffect, useRef } from 'react';

const useStyles = makeStyles({
  target: {
    scrollMarginTop: 24,
    borderRadius: 'var(--bui-radius-3)',
    '&:focus': { outline: '2px solid var(--bui-accent-bg)', outlineOffset: 4 },
  },
});

/** Takes the view and the keyboard focus when it becomes active, and not again on a reload. */
export function ScrollTarget({
  active,
  block = 'start',
  children,
}: {
  active: boolean;
  block?: ScrollLogicalPosition;
  children: ReactNode;
}): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!active) return;
    ref.current?.focus({ preventScroll: true });
    ref.current?.scrollIntoView({ block });
  }, [active, block]);
  return (
    <div ref={ref} tabIndex={active ? -1 : undefined} className={useStyles().target}>
      {children}
    </div>
  );
}
