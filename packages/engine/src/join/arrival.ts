import isEqual from 'fast-deep-equal';
import type { LiveReader } from '../kubernetes/LiveState';
import { Reads } from '../kubernetes/Reads';
import type { ClusterView } from '../model/ClusterView';
import type { Sighting } from '../model/Kind';
import { kindKey, type KubeObject, type ObjectRef } from '../model/KubeObject';
import { at, changedPaths } from '../support/json';
import type { JoinedChange } from './JoinedChange';
import type { JoinedPlan } from './JoinedPlan';

// Nobody reports the apply of a merged change to manifests, so the cluster has to show it.

/** Something that a cluster does not show yet, and will once a plan is applied. It is stored. */
export interface Awaited extends ObjectRef {
  cluster: string;
  state: 'gone' | 'present' | 'changed';
  /** The incarnation that goes. */
  uid?: string;
  /** The reduced fields that change, with their new values. */
  fields?: { path: string[]; value?: unknown }[];
}

function placeOf({
  object,
  cluster,
}: Pick<Sighting, 'object' | 'cluster'>): ObjectRef & { cluster: string } {
  const { group, kind, namespace, name } = object;
  return { cluster: cluster.status.name, group, kind, namespace, name };
}

/** Only a field that the cluster has as the old manifest has it can be seen to change. */
function changingFields(
  live: KubeObject,
  before: KubeObject,
  after: KubeObject,
): Awaited['fields'] {
  return changedPaths(before, after)
    .filter(path => isEqual(at(live, ...path), at(before, ...path)))
    .map(path => ({ path, value: at(after, ...path) }));
}

function awaitedOfExisting({ change, given, sightings }: JoinedChange): Awaited[] {
  const [before, after] = [given.before?.object, given.after?.object];
  return sightings
    .filter(({ seen }) => seen === 'live')
    .flatMap((live): Awaited[] => {
      if (change.action === 'delete' || (change.action === 'replace' && live.object.uid))
        return [{ ...placeOf(live), state: 'gone', uid: live.object.uid }];
      const fields = before && after && changingFields(live.object, before, after);
      return fields?.length ? [{ ...placeOf(live), state: 'changed', fields }] : [];
    });
}

function awaitedOfNew({ change }: JoinedChange, clusters: ClusterView[]): Awaited[] {
  const object = change.action === 'create' ? change.after?.object : undefined;
  const kind = object && clusters[0]?.registry.kindOf(object);
  if (!object || !kind || kind.optional) return [];
  const places = clusters.filter(
    cluster => clusters.length === 1 || cluster.get({ key: 'Namespace' }, '', object.namespace),
  );
  const isThere = places.some(cluster => cluster.get(kind, object.namespace, object.name));
  return places.length === 1 && !isThere
    ? [{ ...placeOf({ object, cluster: places[0] }), state: 'present' }]
    : [];
}

/** Empty where no cluster could show the plan. What it creates counts only for want of anything else. */
export function awaitedBy({ changes, surroundings }: JoinedPlan): Awaited[] {
  const handled = changes.filter(({ format }) => format.handlingOf);
  const existing = handled.flatMap(awaitedOfExisting);
  return existing.length
    ? existing
    : handled.flatMap(joined => awaitedOfNew(joined, surroundings.clustersAside));
}

function shows(cluster: ClusterView, awaited: Awaited): boolean {
  const { namespace, name, state, uid, fields = [] } = awaited;
  const object = cluster.get({ key: kindKey(awaited) }, namespace, name);
  if (state !== 'gone')
    return (
      Boolean(object) && fields.every(({ path, value }) => isEqual(at(object, ...path), value))
    );
  if (object) return Boolean(uid && object.uid && object.uid !== uid);
  return !cluster.blindSpot(awaited.kind === 'Namespace' ? name : namespace || undefined);
}

/** Whether fresh state shows all that was awaited. */
export function hasArrived(awaited: Awaited[], live: LiveReader, now: string): boolean {
  const reads = new Reads();
  return (
    awaited.length > 0 &&
    awaited.every(one => shows(live.view(one.cluster, now, reads), one)) &&
    !reads.gaps.length
  );
}
