import {
  type KnownDatabase,
  type KubeObject,
  type LiveReader,
  LiveState,
  objectKey,
  type Steps,
} from '@database-safety/engine/internal';
import { contributor } from '../fleet/contributors';
import type { FleetView } from '../fleet/FleetView';
import type { Viewer } from './Viewer';

const PARTIAL = [{ kind: '*', problem: 'You can see only part of it.' }];

/**
 * The live state cut down to the databases that a viewer can see, with what describes them. The
 * rest is unseen whether or not it exists, so a pasted plan cannot probe for it.
 */
export function* visibleState(fleet: FleetView, viewer: Viewer): Steps<LiveReader> {
  const { clusters, databases, live } = fleet;
  if (viewer.seesAll) return live;
  const visible = new LiveState(live.registry);
  for (const status of clusters)
    visible.setStatus({ ...status, namespaces: [], gaps: PARTIAL, problem: undefined });
  function mayShow(cluster: string, object: KubeObject): boolean {
    const entry =
      databases.entry(`${cluster}/${objectKey(live.registry.ownerOfClaim(object) ?? object)}`) ??
      databases.entry(`${cluster}/${objectKey(object)}`);
    // An Application lists the resources of other entities too.
    return entry ? viewer.sees(entry.matches) : object.kind !== 'Application';
  }
  for (const { database, matches, rank } of databases.all()) {
    const { cluster, id } = database;
    if (rank !== 'live' || !cluster || !viewer.sees(matches)) continue;
    const entries = fleet.entriesReadBy(contributor.object(cluster, id.slice(cluster.length + 1)));
    for (const object of entries.flatMap(entry => live.under(cluster, entry))) {
      if (mayShow(cluster, object)) visible.put(cluster, object);
      yield;
    }
  }
  return visible;
}

/** The databases of all roots that depend on a handle, as if those that are hidden did not exist. */
export function visibleUsersOf(fleet: FleetView, viewer: Viewer, handle: string): KnownDatabase[] {
  if (viewer.seesAll) return fleet.usersOf(handle);
  const isVisible = (id: string): boolean => viewer.sees(fleet.databases.entry(id)?.matches ?? []);
  return fleet
    .usersOf(handle)
    .filter(({ id }) => isVisible(id))
    .map(known => {
      const copies = known.deletion.copies.filter(
        ({ database }) => !database || isVisible(database),
      );
      return { ...known, deletion: { ...known.deletion, copies } };
    });
}
