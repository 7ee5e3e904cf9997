import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';
import { Stack } from './Stack';

const GAP = 24;

const useStyles = makeStyles(theme => ({
  columns: {
    display: 'grid',
    gap: GAP,
    alignItems: 'start',
    [theme.breakpoints.up('md')]: { gridTemplateColumns: '2fr 1fr' },
  },
}));

/** A wide column of panels, and a narrow one beside it. */
export function Columns(props: { aside: ReactNode; children: ReactNode }): JSX.Element {
  return (
    <div className={useStyles().columns}>
      <Stack gap={GAP}>{props.children}</Stack>
      <Stack gap={GAP}>{props.aside}</Stack>
    </div>
  );
}
