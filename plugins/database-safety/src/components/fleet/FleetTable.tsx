import type { FleetDatabase } from '@database-safety/plugin-database-safety-common';
import { makeStyles } from '@material-ui/core/styles';
import { RiArrowDownLine, RiArrowUpLine } from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { SORTS } from './fleetQuery';
import { FleetRow } from './FleetRow';
import type { FleetAddress } from './useFleetAddress';

const useStyles = makeStyles({
  scroller: { overflowX: 'auto' },
  table: {
    width: '100%',
    borderCollapse: 'collapse',
    lineHeight: 1.5,
    '&[aria-busy=true] > tbody': { opacity: 0.5 },
    '& th, & td': {
      padding: '10px 8px',
      borderBottom: '1px solid var(--bui-border-1)',
      fontWeight: 400,
      textAlign: 'left',
      verticalAlign: 'top',
    },
    '& > tbody > tr:hover': { background: 'var(--bui-bg-neutral-2)' },
  },
  sort: {
    display: 'flex',
    alignItems: 'center',
    gap: 4,
    padding: 0,
    border: 'none',
    background: 'none',
    color: 'var(--bui-fg-secondary)',
    font: 'inherit',
    fontSize: 'var(--bui-font-size-2)',
    fontWeight: 600,
    whiteSpace: 'nowrap',
    cursor: 'pointer',
    '&:hover, [aria-sort] > &': { color: 'var(--bui-fg-primary)' },
    '&:focus-visible': { outline: '2px solid var(--bui-ring)', outlineOffset: 2 },
  },
  empty: { padding: 32, color: 'var(--bui-fg-secondary)', textAlign: 'center' },
});

interface FleetTableProps {
  databases: FleetDatabase[];
  address: FleetAddress;
  hrefOf(id: string): string;
  isBusy: boolean;
}

export function FleetTable({ databases, address, hrefOf, isBusy }: FleetTableProps): JSX.Element {
  const t = useMessages();
  const classes = useStyles();
  const { sort = 'verdict', order = 'asc' } = address.query;
  const Arrow = order === 'asc' ? RiArrowUpLine : RiArrowDownLine;
  const direction = order === 'asc' ? 'ascending' : 'descending';
  if (!databases.length) {
    const isNarrowed = address.isFiltered || address.page > 1;
    return (
      <div role="status" className={classes.empty}>
        {isNarrowed ? t('fleet.noMatch') : t('fleet.empty')}
      </div>
    );
  }
  return (
    <div className={classes.scroller}>
      <table className={classes.table} aria-label={t('plan.databases')} aria-busy={isBusy}>
        <thead>
          <tr>
            {SORTS.map(column => (
              <th key={column} scope="col" aria-sort={column === sort ? direction : undefined}>
                <button
                  type="button"
                  className={classes.sort}
                  onClick={() =>
                    address.change({
                      sort: column,
                      order: column === sort && order === 'asc' ? 'desc' : undefined,
                    })
                  }
                >
                  {t(`fleet.column.${column}`)}
                  {column === sort && <Arrow size={14} aria-hidden />}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {databases.map(database => (
            <FleetRow key={database.id} database={database} href={hrefOf(database.id)} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
