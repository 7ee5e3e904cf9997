import {
  type CheckOptions,
  databasesIn,
  isLost,
  type KnownDatabase,
  recoveryOf,
  viewOf,
  wayBack,
} from '@database-safety/engine/internal';
import type { Io } from '../Io';
import { warn } from '../output/warn';
import { pickDatabase } from './pickDatabase';
import { type Restore, restoreOf } from './Restore';

const IF_ABSENT = 'One that is lost is only in a dump, or a JSON plan, from before the loss.';

export interface LocalSources extends CheckOptions {
  /** The cluster as it is now. */
  current?: CheckOptions['clusters'][number];
  lostAt?: string;
}

/** Where a dump recorded which API server it read, that must be the one that is read now. */
function isSameCluster(
  { sighting }: KnownDatabase,
  { status }: NonNullable<LocalSources['current']>,
): boolean {
  const { aliases = [] } = sighting?.cluster.status ?? {};
  const names = [status.name, ...(status.aliases ?? [])];
  return !aliases.length || aliases.some(alias => names.includes(alias));
}

export function fromFiles(name: string, sources: LocalSources, io: Io): Restore {
  const { now, current } = sources;
  const clusters = sources.clusters.length || !current ? sources.clusters : [current];
  const known = pickDatabase(name, databasesIn({ ...sources, clusters }), IF_ABSENT);
  const recovery = recoveryOf(known);
  const view = current && isSameCluster(known, current) ? viewOf(current, now) : undefined;
  if (current && !view)
    warn(io, `The dump is not of the cluster ${current.status.name}, so that is not looked at.`);
  for (const { problem } of (view?.status.gaps ?? []).slice(0, 1))
    warn(io, `Not all of the cluster can be read: ${problem}`);

  let { lostAt } = sources;
  if (!lostAt && view && isLost(recovery, view)) {
    // The earliest that it can be, so that no window or deadline is overstated.
    lostAt = known.observedAt ?? now;
    warn(io, `It is gone from the cluster. Without --lost-at, it counts as lost at ${lostAt}.`);
  }
  const cluster = view ?? (lostAt ? undefined : known.sighting?.cluster);
  return restoreOf(known, wayBack(recovery, { now, lostAt, cluster }));
}
