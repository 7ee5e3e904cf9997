import type { DatabasePage } from '@database-safety/plugin-database-safety-common';
import { makeStyles } from '@material-ui/core/styles';
import { RiFlagLine, RiLinkUnlinkM } from '@remixicon/react';
import { type ReactNode, useId } from 'react';
import { useMessages } from '../../hooks/useMessages';
import { OutcomeLabel } from '../common/OutcomeLabel';
import { StatusLabel } from '../common/StatusLabel';
import { VerdictLabel } from '../common/VerdictLabel';
import { type FleetQuery, OUTCOMES, VERDICTS } from './fleetQuery';
import type { FleetAddress } from './useFleetAddress';

const useStyles = makeStyles({
  totals: { display: 'flex', flexWrap: 'wrap', gap: 12 },
  title: {
    marginBottom: 4,
    color: 'var(--bui-fg-secondary)',
    fontSize: 'var(--bui-font-size-2)',
    fontWeight: 600,
  },
  group: { flex: '1 1 auto' },
  tiles: {
    display: 'flex',
    flexWrap: 'wrap',
    padding: 4,
    borderRadius: 'var(--bui-radius-3)',
    background: 'var(--bui-bg-neutral-1)',
  },
  tile: {
    display: 'flex',
    flex: '1 1 0',
    alignItems: 'center',
    gap: 10,
    padding: '6px 10px',
    border: 'none',
    borderRadius: 'var(--bui-radius-2)',
    background: 'none',
    color: 'inherit',
    font: 'inherit',
    whiteSpace: 'nowrap',
    cursor: 'pointer',
    '&:hover': { background: 'var(--bui-bg-neutral-2)' },
    '&[aria-pressed=true]': {
      boxShadow: 'inset 0 0 0 2px var(--bui-accent-bg)',
      background: 'var(--bui-bg-neutral-2)',
    },
    '&:focus-visible': { outline: '2px solid var(--bui-ring)', outlineOffset: 1 },
  },
  count: { fontSize: 'var(--bui-font-size-6)', fontWeight: 700, lineHeight: 1.3 },
  zero: { color: 'var(--bui-fg-secondary)', fontWeight: 400 },
});

/** Counts that are also filters: a press sets one, and a second press lifts it. */
export function FleetTotals({
  totals,
  address,
}: {
  totals: DatabasePage['totals'];
  address: FleetAddress;
}): JSX.Element {
  const t = useMessages();
  const classes = useStyles();

  function tile<K extends keyof FleetQuery>(
    name: K,
    value: FleetQuery[K],
    count: number,
    label: ReactNode,
  ): JSX.Element {
    const isOn = address.query[name] === value;
    return (
      <button
        key={String(value)}
        type="button"
        className={classes.tile}
        aria-pressed={isOn}
        onClick={() => address.change({ [name]: isOn ? undefined : value })}
      >
        <span className={count ? classes.count : `${classes.count} ${classes.zero}`}>{count}</span>{' '}
        {label}
      </button>
    );
  }

  return (
    <div className={classes.totals}>
      <Group title={t('fleet.totals.verdicts')}>
        {VERDICTS.map(verdict =>
          tile(
            'verdict',
            verdict,
            totals.verdicts[verdict],
            <VerdictLabel verdict={verdict} pill={false} />,
          ),
        )}
      </Group>
      <Group title={t('fleet.totals.attention')}>
        {tile(
          'risk',
          'any',
          totals.atRisk,
          <StatusLabel tone="warning" Icon={RiFlagLine}>
            {t('fleet.totals.atRisk')}
          </StatusLabel>,
        )}
        {tile(
          'unmatched',
          true,
          totals.unmatched,
          <StatusLabel tone="neutral" Icon={RiLinkUnlinkM}>
            {t('fleet.unmatched')}
          </StatusLabel>,
        )}
      </Group>
      <Group title={t('database.ifDeleted')}>
        {OUTCOMES.map(outcome =>
          tile('ifDeleted', outcome, totals.outcomes[outcome], <OutcomeLabel outcome={outcome} />),
        )}
      </Group>
    </div>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): JSX.Element {
  const classes = useStyles();
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={classes.group}>
      <div id={id} className={classes.title}>
        {title}
      </div>
      <div className={classes.tiles}>{children}</div>
    </div>
  );
}
