import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  row: { display: 'flex', alignItems: 'flex-start', justifyContent: 'space-between', gap: 12 },
  heading: {
    margin: 0,
    minWidth: 0,
    fontSize: 'var(--bui-font-size-4)',
    fontWeight: 600,
    lineHeight: 1.5,
  },
});

/** The heading of one item in a panel, with room for a label at its end. */
export function ItemHeading(props: { aside?: ReactNode; children: ReactNode }): JSX.Element {
  const classes = useStyles();
  return (
    <div className={classes.row}>
      <h4 className={classes.heading}>{props.children}</h4>
      {props.aside}
    </div>
  );
}
