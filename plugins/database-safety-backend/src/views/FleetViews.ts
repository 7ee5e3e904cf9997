import { InputError } from '@backstage/errors';
import {
  clusterSource,
  compareOutcomes,
  compareVerdicts,
  type Outcome,
  type Verdict,
} from '@database-safety/engine';
import type { DatabasePage, DatabaseQuery } from '@database-safety/plugin-database-safety-common';
import type { Viewer } from '../access/Viewer';
import type { Fleet } from '../fleet/Fleet';
import { type Entry, openRisks } from '../fleet/Ledger';
import type { Placement } from './Placement';
import { Presenter } from './Presenter';
import { searchTextOf } from './searchText';

type Sort = NonNullable<DatabaseQuery['sort']>;

/** An entry with what filtering and sorting need, worked out once. */
interface Row {
  entry: Entry;
  text: string;
  keys: Partial<Record<Sort, string>>;
  isGone?: boolean;
}

const SORT_VALUES: Record<Sort, (entry: Entry) => string | number> = {
  verdict: ({ verdict }) => compareVerdicts(verdict, 'destructive'),
  name: () => '',
  owner: ({ owners }) => owners[0] ?? '~',
  ifDeleted: ({ database }) => compareOutcomes(database.ifDeleted, 'lost'),
  lastBackup: ({ database }) => database.lastBackup ?? '',
  risks: entry => 999 - openRisks(entry).length,
};

/** Unique, so that it serves as a cursor too. */
function keyOf(row: Row, sort: Sort): string {
  const { name, id } = row.entry.database;
  return (row.keys[sort] ??= `${SORT_VALUES[sort](row.entry)}\t${name}\t${id}`);
}

function filterOf(
  { id, q, owner, cluster, risk, unmatched }: DatabaseQuery,
  viewer: Viewer,
): (row: Row) => boolean {
  const words = q?.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
  return ({ entry, text }) =>
    viewer.sees(entry.matches) &&
    (!id || entry.database.id === id) &&
    (!owner || entry.owners.includes(owner)) &&
    (!cluster || entry.database.cluster === cluster) &&
    (!unmatched || !entry.matches.length) &&
    (!risk || openRisks(entry).some(({ rule }) => risk === 'any' || rule === risk)) &&
    words.every(word => text.includes(word));
}

/** Lists all databases. Each order is kept between requests, and mended as entries change. */
export class FleetViews {
  private readonly rows = new Map<string, Row>();
  private readonly orders = new Map<Sort, { rows: Row[]; isSorted: boolean }>();

  constructor(
    private readonly fleet: Fleet,
    private readonly placement: Placement,
  ) {
    fleet.onEntry((id, entry) => this.update(id, entry));
  }

  async page(query: DatabaseQuery, viewer: Viewer): Promise<DatabasePage> {
    await this.fleet.sync();
    await viewer.learn(() => this.fleet.ledger.matchedEntityRefs());
    const { sort = 'verdict', order = 'asc', limit = 50, verdict, ifDeleted } = query;
    const after = query.cursor && decodeCursor(query.cursor, sort);
    const fits = filterOf(query, viewer);
    const sorted = this.sorted(sort);
    const totals: DatabasePage['totals'] = {
      verdicts: { destructive: 0, unknown: 0, caution: 0, safe: 0 } satisfies Record<
        Verdict,
        number
      >,
      outcomes: { lost: 0, unknown: 0, recoverable: 0, blocked: 0, kept: 0 } satisfies Record<
        Outcome,
        number
      >,
      atRisk: 0,
      unmatched: 0,
    };
    const shown: Row[] = [];
    let totalCount = 0;
    for (let index = 0; index < sorted.length; index++) {
      const row = sorted[order === 'asc' ? index : sorted.length - 1 - index];
      if (!fits(row)) continue;
      const { entry } = row;
      totals.verdicts[entry.verdict]++;
      totals.outcomes[entry.database.ifDeleted]++;
      if (openRisks(entry).length) totals.atRisk++;
      if (!entry.matches.length) totals.unmatched++;
      if (
        (verdict && entry.verdict !== verdict) ||
        (ifDeleted && entry.database.ifDeleted !== ifDeleted)
      )
        continue;
      totalCount++;
      if (shown.length > limit) continue;
      if (!after || (order === 'asc' ? keyOf(row, sort) > after : keyOf(row, sort) < after))
        shown.push(row);
    }
    const presenter = new Presenter(this.fleet, this.placement, viewer);
    return {
      items: shown.slice(0, limit).map(({ entry }) => presenter.fleetDatabase(entry)),
      totalCount,
      nextCursor:
        shown.length > limit ? encodeCursor(sort, keyOf(shown[limit - 1], sort)) : undefined,
      totals,
      sources: this.fleet.clusters.map(clusterSource),
    };
  }

  private update(id: string, entry: Entry | undefined): void {
    const row = this.rows.get(id);
    for (const order of this.orders.values()) order.isSorted = false;
    if (!entry) {
      if (row) row.isGone = true;
      this.rows.delete(id);
      return;
    }
    const next: Row = { entry, text: searchTextOf(entry).toLowerCase(), keys: {} };
    if (row) {
      Object.assign(row, next);
      return;
    }
    this.rows.set(id, next);
    for (const order of this.orders.values()) order.rows.push(next);
  }

  /** Sorting what is nearly sorted takes one pass. */
  private sorted(sort: Sort): Row[] {
    const order = this.orders.get(sort) ?? { rows: [...this.rows.values()], isSorted: false };
    this.orders.set(sort, order);
    if (!order.isSorted) {
      order.rows = order.rows
        .filter(row => !row.isGone)
        .sort((one, other) => (keyOf(one, sort) < keyOf(other, sort) ? -1 : 1));
      order.isSorted = true;
    }
    return order.rows;
  }
}

function encodeCursor(sort: Sort, key: string): string {
  return Buffer.from(`${sort}\t${key}`).toString('base64url');
}

function decodeCursor(cursor: string, sort: Sort): string {
  const decoded = Buffer.from(cursor, 'base64url').toString();
  if (!decoded.startsWith(`${sort}\t`))
    throw new InputError('`cursor` is not one that this listing gave.');
  return decoded.slice(sort.length + 1);
}
