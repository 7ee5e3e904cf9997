import { link } from '../kubernetes/links';
import type { ClusterView } from '../model/ClusterView';
import { kindKey, type KubeObject, type ObjectRef } from '../model/KubeObject';
import type { Incarnation } from '../model/Recovery';

export function incarnationOf(object: KubeObject): Incarnation {
  const { group, kind, namespace, name, uid, createdAt } = object;
  return { group, kind, namespace, name, uid, createdAt };
}

export function lookUp(cluster: ClusterView | undefined, ref: ObjectRef): KubeObject | undefined {
  return cluster?.get({ key: kindKey(ref) }, ref.namespace, ref.name);
}

export function isSame(then: Incarnation, now: KubeObject): boolean {
  if (then.uid && now.uid) return then.uid === now.uid;
  return !then.createdAt || !now.createdAt || then.createdAt === now.createdAt;
}

/** Whether what a view has, or lacks, under a name says how things are now. */
function canTell(cluster: ClusterView, ref: ObjectRef): boolean {
  const { gaps = [], coverage } = cluster.status;
  const key = kindKey(ref);
  if (!cluster.isKnown || gaps.some(({ kind }) => kind === '*' || kind === key)) return false;
  if (lookUp(cluster, ref)) return true;
  if (coverage?.partial || (coverage?.byHand && !cluster.has(link.kind(key)))) return false;
  const namespace = ref.kind === 'Namespace' ? ref.name : ref.namespace;
  return !namespace || !cluster.blindSpot(namespace);
}

/** What has become of an object. With `gone`, there may be another of its name. */
export type Presence = { is: 'there'; object: KubeObject } | { is: 'gone' | 'unseen' };

export function presenceOf(cluster: ClusterView | undefined, then: Incarnation): Presence {
  if (!cluster || !canTell(cluster, then)) return { is: 'unseen' };
  const object = lookUp(cluster, then);
  return object && isSame(then, object) ? { is: 'there', object } : { is: 'gone' };
}

export function isGoneOrGoing(presence: Presence): boolean {
  return presence.is === 'there' ? Boolean(presence.object.deletedAt) : presence.is === 'gone';
}
