import type { Database } from '@database-safety/engine';
import { makeStyles } from '@material-ui/core/styles';
import { RiDatabase2Line } from '@remixicon/react';
import { TextLink } from '../common/TextLink';
import { DatabaseCaption } from './DatabaseCaption';
import { DatabaseFacts } from './DatabaseFacts';

const useStyles = makeStyles({
  tile: {
    padding: '10px 12px',
    border: '1px solid var(--bui-border-1)',
    borderRadius: 'var(--bui-radius-3)',
  },
  header: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'baseline',
    columnGap: 10,
    marginBottom: 6,
  },
  name: {
    margin: 0,
    fontSize: 'inherit',
    fontWeight: 600,
    '& > svg': { marginRight: 6, verticalAlign: -3, color: 'var(--bui-fg-secondary)' },
  },
});

export function DatabaseSummary({
  database,
  href,
}: {
  database: Database;
  href?: string;
}): JSX.Element {
  const classes = useStyles();
  return (
    <article className={classes.tile} aria-label={database.name}>
      <div className={classes.header}>
        <h4 className={classes.name}>
          <RiDatabase2Line size={16} aria-hidden />
          {href ? <TextLink href={href}>{database.name}</TextLink> : database.name}
        </h4>
        <DatabaseCaption database={database} />
      </div>
      <DatabaseFacts database={database} />
    </article>
  );
}
