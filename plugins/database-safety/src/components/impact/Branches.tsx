import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';

const REACH = 14;
const LINE = '1.5px solid var(--bui-border-2)';

const useStyles = makeStyles(theme => ({
  fork: { display: 'grid', alignItems: 'center', minWidth: 0 },
  list: {
    margin: `0 0 0 ${REACH}px`,
    padding: 0,
    minWidth: 0,
    listStyle: 'none',
    '& > li': { padding: `4px 0 4px ${REACH}px`, borderLeft: LINE },
  },
  // Too narrow for three columns, it stays an indented outline.
  [theme.breakpoints.up('sm')]: {
    fork: { gridTemplateColumns: 'var(--columns)' },
    list: {
      position: 'relative',
      '&::before': {
        content: '""',
        position: 'absolute',
        top: '50%',
        left: -REACH,
        width: REACH,
        borderTop: LINE,
      },
      '& > li': { position: 'relative', borderLeft: 'none' },
      '& > li::before': {
        content: '""',
        position: 'absolute',
        top: '50%',
        left: 0,
        width: REACH,
        borderTop: LINE,
      },
      '& > li::after': {
        content: '""',
        position: 'absolute',
        top: 0,
        bottom: 0,
        left: 0,
        borderLeft: LINE,
      },
      '& > li:first-child::after': { top: '50%' },
      '& > li:last-child::after': { bottom: '50%' },
    },
  },
}));

interface BranchesProps {
  from: ReactNode;
  /** The grid columns of `from` and of the branches. */
  columns: string;
  /** Says to a screen reader what the lines say to the eye. */
  label: string;
  children: ReactNode[];
}

/** A node with lines to others. It is a nested list, so it reads in order without the lines. */
export function Branches({ from, columns, label, children }: BranchesProps): JSX.Element {
  const classes = useStyles();
  return (
    <div className={classes.fork} style={{ ['--columns' as string]: columns }}>
      {from}
      {children.length > 0 && (
        <ul className={classes.list} aria-label={label}>
          {children.map((child, index) => (
            <li key={index}>{child}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
