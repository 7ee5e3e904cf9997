import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  rows: {
    display: 'grid',
    gap: 10,
    margin: 0,
    '& > div': { display: 'flex', flexWrap: 'wrap', columnGap: 16 },
    '& > div > dt': { flex: '0 0 112px' },
    '& > div > dd': { flex: '1 1 260px' },
  },
  columns: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
    gap: '10px 16px',
    margin: 0,
  },
  label: {
    color: 'var(--bui-fg-secondary)',
    fontSize: 'var(--bui-font-size-2)',
    fontWeight: 600,
    lineHeight: '21px',
  },
  value: { margin: 0, minWidth: 0 },
});

/** Labelled values: `rows` for sentences, `columns` for short facts. */
export function Fields(props: { layout: 'rows' | 'columns'; children: ReactNode }): JSX.Element {
  return <dl className={useStyles()[props.layout]}>{props.children}</dl>;
}

export function Field({ label, children }: { label: string; children: ReactNode }): JSX.Element {
  const classes = useStyles();
  return (
    <div>
      <dt className={classes.label}>{label}</dt>
      <dd className={classes.value}>{children}</dd>
    </div>
  );
}
