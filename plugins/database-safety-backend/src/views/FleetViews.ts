import { InputError } from '@backstage/errors';
import {
  clusterSource,
  compareOutcomes,
  compareVerdicts,
  type Outcome,
  type Verdict,
} from '@database-safety/engine/internal';
import type {
  DatabasePage,
  DatabaseQuery,
  Match,
} from '@database-safety/plugin-database-safety-common';
import {
  type DatabaseOverview,
  fateOf,
  type FleetOverview,
  type operations,
} from '@database-safety/plugin-database-safety-common/internal';
import type { Viewer } from '../access/Viewer';
import type { Fleet } from '../fleet/Fleet';
import type { FleetView } from '../fleet/FleetView';
import { type Entry, openRisks } from '../fleet/Ledger';
import { normalizeRef } from '../support/entityRefs';
import { databaseOverview, type DatabaseOverviewQuery } from './databaseOverview';
import { incompleteAmong } from './entityOverview';
import { fleetRowOf, Presenter } from './Presenter';
import { RowOrder } from './RowOrder';
import { searchTextOf } from './searchText';
import { Slicer } from './Slicer';

const MOST_OVERVIEW_ROWS = 50;
const ROW_KILOBYTES = 3;

type Sort = NonNullable<DatabaseQuery['sort']>;

/** An entry with what every page counts, at hand, as a page goes through all rows. */
interface Row {
  entry: Entry;
  verdict: Verdict;
  /** Absent once it is deleted. */
  outcome?: Outcome;
  isLost: boolean;
  owners: string[];
  isAtRisk: boolean;
  isUnmatched: boolean;
  /** Worked out for the first search. */
  text: string | undefined;
}

function rowOf(entry: Entry): Row {
  return {
    entry,
    verdict: entry.verdict,
    outcome: entry.deletedAt ? undefined : entry.database.ifDeleted,
    isLost: fateOf(entry) === 'lost',
    owners: entry.owners,
    isAtRisk: openRisks(entry).length > 0,
    isUnmatched: !entry.matches.length,
    text: undefined,
  };
}

function textOf(row: Row, viewer: Viewer): string {
  const { entry } = row;
  const isReadable = ({ entityRef }: Match): boolean => viewer.canRead(entityRef);
  if (!viewer.seesAll && !entry.matches.every(isReadable))
    return searchTextOf({ ...entry, matches: entry.matches.filter(isReadable) }).toLowerCase();
  return (row.text ??= searchTextOf(row.entry).toLowerCase());
}

const SORT_VALUES: Record<Sort, (entry: Entry) => string | number> = {
  // What has happened comes before what might.
  verdict: entry => (fateOf(entry) === 'lost' ? '' : compareVerdicts(entry.verdict, 'destructive')),
  name: () => '',
  owner: ({ owners }) => owners[0] ?? '~',
  ifDeleted: ({ database }) => compareOutcomes(database.ifDeleted, 'lost'),
  lastBackup: ({ database }) => database.lastBackup ?? '',
  risks: entry => 999 - openRisks(entry).length,
};

/** Unique, so that it serves as a cursor too. */
function keyOf({ entry }: Row, sort: Sort): string {
  return [SORT_VALUES[sort](entry), entry.database.name, entry.database.id].join('\t');
}

function filterOf(
  { id, q, owner, cluster, risk, unmatched }: DatabaseQuery,
  viewer: Viewer,
): (row: Row) => boolean {
  const words = q?.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
  const ownerRef = owner && (normalizeRef(owner, 'group') ?? owner);
  const { seesAll } = viewer;
  return row =>
    (seesAll || viewer.sees(row.entry.matches)) &&
    (!id || row.entry.database.id === id) &&
    (!ownerRef || row.owners.includes(ownerRef)) &&
    (!cluster || row.entry.database.cluster === cluster) &&
    (!unmatched || row.isUnmatched) &&
    (!risk ||
      (row.isAtRisk &&
        (risk === 'any' || openRisks(row.entry).some(({ rule }) => rule === risk)))) &&
    words.every(word => textOf(row, viewer).includes(word));
}

/** Lists all databases. Each order is kept between requests, and mended as entries change. */
export class FleetViews {
  private readonly rows = new Map<string, Row>();
  private readonly orders = new Map<Sort, RowOrder<Row>>();

  constructor(private readonly fleet: Fleet) {
    fleet.onEntry((id, entry) => this.update(id, entry));
  }

  async page(query: DatabaseQuery, viewer: Viewer): Promise<DatabasePage> {
    const view = await this.viewFor(viewer);
    const { entries, ...listing } = this.list(query, viewer);
    const presenter = new Presenter(view, viewer);
    const items = entries.map(entry => presenter.fleetDatabase(entry));
    return { items, ...listing, sources: view.clusters.map(clusterSource) };
  }

  async overview(
    query: NonNullable<operations['getFleetOverview']['parameters']['query']>,
    viewer: Viewer,
  ): Promise<FleetOverview> {
    const view = await this.viewFor(viewer);
    const limit = Math.min(query.limit ?? Infinity, MOST_OVERVIEW_ROWS);
    const { entries, ...listing } = this.list({ ...query, limit }, viewer);
    const slicer = new Slicer({ inFull: query.inFull });
    const rows = entries.map(fleetRowOf);
    const items = rows.map(row => slicer.item(row, ROW_KILOBYTES));
    return {
      items,
      ...listing,
      isAbridged: items.some((item, index) => item !== rows[index]) || undefined,
      incompleteSources: incompleteAmong(
        view.clusters.map(clusterSource),
        slicer,
        query.incompleteSources,
      ),
    };
  }

  async database(query: DatabaseOverviewQuery, viewer: Viewer): Promise<DatabaseOverview> {
    return databaseOverview(await this.viewFor(viewer), query, viewer);
  }

  private async viewFor(viewer: Viewer): Promise<FleetView> {
    const view = await this.fleet.current();
    await viewer.learn(() => view.databases.matchedEntityRefs());
    return view;
  }

  private list(
    query: DatabaseQuery,
    viewer: Viewer,
  ): Pick<DatabasePage, 'totalCount' | 'nextCursor' | 'totals'> & { entries: Entry[] } {
    const { sort = 'verdict', order = 'asc', limit = 50, verdict, ifDeleted, fate } = query;
    const after = query.cursor && decodeCursor(query.cursor, sort);
    const fits = filterOf(query, viewer);
    const { keys, rows } = this.orderBy(sort).read();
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
    let [deleted, lost] = [0, 0];
    // What is gone is not safe, and no deletion can happen to it.
    const hasVerdict = (row: Row): boolean => Boolean(row.outcome) || row.verdict !== 'safe';
    const isListed = (row: Row): boolean =>
      (!verdict || (row.verdict === verdict && hasVerdict(row))) &&
      (!ifDeleted || row.outcome === ifDeleted) &&
      (!fate || (fate === 'lost' ? row.isLost : !row.outcome));
    let totalCount = 0;
    // Counted in the order in which the rows lie in memory, which is quicker than a sorted one.
    for (const row of this.rows.values()) {
      if (!fits(row)) continue;
      if (hasVerdict(row)) totals.verdicts[row.verdict]++;
      if (row.outcome) totals.outcomes[row.outcome]++;
      else deleted++;
      if (row.isLost) lost++;
      if (row.isAtRisk) totals.atRisk++;
      if (row.isUnmatched) totals.unmatched++;
      if (isListed(row)) totalCount++;
    }
    const shown: Row[] = [];
    for (
      let step = 0;
      step < rows.length && shown.length < Math.min(limit + 1, totalCount);
      step++
    ) {
      const index = order === 'asc' ? step : rows.length - 1 - step;
      if (after && (order === 'asc' ? keys[index] <= after : keys[index] >= after)) continue;
      if (isListed(rows[index]) && fits(rows[index])) shown.push(rows[index]);
    }
    return {
      entries: shown.slice(0, limit).map(({ entry }) => entry),
      totalCount,
      nextCursor:
        shown.length > limit ? encodeCursor(sort, keyOf(shown[limit - 1], sort)) : undefined,
      totals: { ...totals, deleted, lost },
    };
  }

  private update(id: string, entry: Entry | undefined): void {
    if (entry) this.rows.set(id, rowOf(entry));
    else this.rows.delete(id);
    for (const order of this.orders.values()) order.noteChange(id);
  }

  private orderBy(sort: Sort): RowOrder<Row> {
    const order = this.orders.get(sort) ?? new RowOrder(this.rows, row => keyOf(row, sort));
    this.orders.set(sort, order);
    return order;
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
