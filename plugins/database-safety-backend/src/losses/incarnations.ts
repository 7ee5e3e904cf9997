import type { KnownDatabase } from '@database-safety/engine/internal';
import type { Incarnation } from '../store/records';

/** What RDS gives each instance and cluster. Other ids are made from names, and providers respell them. */
const RESOURCE_ID = /^(?:db|cluster)-[A-Z0-9]+$/;

export function incarnationOf(known: KnownDatabase | undefined): Incarnation {
  if (known?.sighting?.seen === 'live') {
    const { uid, createdAt } = known.sighting.object;
    return { uid, createdAt };
  }
  const { id, cluster_resource_id } = known?.resource?.state.values ?? {};
  const ids = [cluster_resource_id, id].filter(one => typeof one === 'string');
  return { uid: ids.find(one => one !== known?.name && RESOURCE_ID.test(one)) };
}

/** Nothing where that cannot be told. */
export function areSame(one: Incarnation, other: Incarnation): boolean | undefined {
  if (one.uid && other.uid) return one.uid === other.uid;
  return one.createdAt && other.createdAt ? one.createdAt === other.createdAt : undefined;
}
