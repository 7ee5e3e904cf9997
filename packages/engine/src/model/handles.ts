import type { ClusterView } from './ClusterView';
import { type KubeObject, objectKey, type ObjectRef } from './KubeObject';

// A handle names something that a database or a copy depends on, spelled the same way by what
// provides it and by what uses it.

export function databaseHandle(name: string): string {
  return `database:${name}`;
}

export function objectHandle(cluster: ClusterView, object: ObjectRef): string {
  return `object:${cluster.status.name}/${objectKey(object)}`;
}

/** The visible object that a handle stands for, if it stands for one of this cluster. */
export function objectBehind(cluster: ClusterView, handle: string): KubeObject | undefined {
  const prefix = `object:${cluster.status.name}/`;
  const [key, namespace, name] = handle.slice(prefix.length).split('/');
  return handle.startsWith(prefix) ? cluster.get({ key }, namespace, name) : undefined;
}

export function namespaceHandle(cluster: ClusterView, name: string): string {
  return objectHandle(cluster, { group: '', kind: 'Namespace', namespace: '', name });
}

export function clusterHandle(cluster: ClusterView): string {
  return `cluster:${cluster.status.name}`;
}

/** Stands for every disk and snapshot of a cluster at its cloud provider. */
export function disksHandle(cluster: ClusterView): string {
  return `disks:${cluster.status.name}`;
}

/** Of the databases that were restored from a snapshot, an archive or a database of this name. */
export function restoreHandle(source: string): string {
  return `restored-from:${source}`;
}

export function classHandle(storageClassName: string): string {
  return `class:${storageClassName}`;
}

/** A server or the like. Its kind tells it from a database in it that has the same name. */
export function holderHandle(kind: string, name: string): string {
  return `holder:${kind}/${name}`;
}
