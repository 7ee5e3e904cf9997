import type { ClusterStatus, ClusterView } from '../model/ClusterView';
import { type KubeObject, objectKey } from '../model/KubeObject';
import type { Registry } from '../model/Registry';
import { present } from '../support/collections';
import { Linked } from './Linked';
import { linksOf } from './links';
import type { ReadKey, Reads } from './Reads';
import { ANY_UNDER, type IndexedCluster, RecordingView } from './RecordingView';

function entryKeys(cluster: string, entries: string[]): ReadKey[] {
  return entries.map(entry => ({ of: 'entry', cluster, entry }));
}

/**
 * The reduced objects of every cluster, indexed so that a judgment reads only what concerns it.
 * Each change returns the keys whose readers must judge again.
 */
export class LiveState {
  private readonly clusters = new Map<string, IndexedCluster>();

  constructor(readonly registry: Registry) {}

  get statuses(): ClusterStatus[] {
    return [...this.clusters.values()].map(cluster => cluster.status);
  }

  setStatus(status: ClusterStatus): ReadKey[] {
    const { name: cluster } = status;
    const known = this.clusters.get(cluster);
    this.clusters.set(cluster, { objects: new Map(), index: new Map(), ...known, status });
    const differs = (...fields: (keyof ClusterStatus)[]): boolean =>
      !known ||
      fields.some(field => JSON.stringify(known.status[field]) !== JSON.stringify(status[field]));
    return present<ReadKey>([
      differs('aliases') && { of: 'clusters' },
      differs('aliases', 'namespaces', 'coverage') && { of: 'coverage', cluster },
      differs('gaps') && { of: 'gaps', cluster },
    ]);
  }

  removeCluster(cluster: string): ReadKey[] {
    return this.clusters.delete(cluster) ? [{ of: 'coverage', cluster }, { of: 'clusters' }] : [];
  }

  object(clusterName: string, key: string): KubeObject | undefined {
    return this.clusters.get(clusterName)?.objects.get(key);
  }

  objects(clusterName: string): Iterable<KubeObject> {
    return this.clusters.get(clusterName)?.objects.values() ?? [];
  }

  /** The objects that a read of one entry returns. */
  under(clusterName: string, entry: string): KubeObject[] {
    const object = this.object(clusterName, entry);
    const linked = entry.startsWith(ANY_UNDER) ? entry.slice(ANY_UNDER.length) : entry;
    return object
      ? [object]
      : [...(this.clusters.get(clusterName)?.index.get(linked)?.objects ?? [])];
  }

  put(clusterName: string, object: KubeObject): ReadKey[] {
    const added = this.clusters.has(clusterName) ? [] : this.setStatus({ name: clusterName });
    const key = objectKey(object);
    const stale = this.remove(clusterName, key);
    const { objects, index } = this.clusters.get(clusterName) as IndexedCluster;
    const links = linksOf(object, this.registry);
    const entries = [key, ...links];
    objects.set(key, object);
    for (const entry of links) {
      let linked = index.get(entry);
      if (!linked) {
        index.set(entry, (linked = new Linked()));
        entries.push(ANY_UNDER + entry);
      }
      linked.add(object);
    }
    return added.concat(stale, entryKeys(clusterName, entries));
  }

  remove(clusterName: string, key: string): ReadKey[] {
    const cluster = this.clusters.get(clusterName);
    const object = cluster?.objects.get(key);
    if (!cluster || !object) return [];
    const links = linksOf(object, this.registry);
    const entries = [key, ...links];
    cluster.objects.delete(key);
    for (const entry of links) {
      const linked = cluster.index.get(entry);
      linked?.delete(object);
      if (!linked || linked.objects.size) continue;
      cluster.index.delete(entry);
      entries.push(ANY_UNDER + entry);
    }
    return entryKeys(clusterName, entries);
  }

  /** A view of every cluster, each noting what it is asked in `reads`. */
  views(now: string, reads: Reads): ClusterView[] {
    reads.noteClusters();
    // Sorted, so that a judgment does not depend on which cluster was read first.
    return [...this.clusters.keys()].sort().map(name => this.view(name, now, reads));
  }

  view(name: string, now: string, reads: Reads): ClusterView {
    return new RecordingView(this, name, this.clusters.get(name), now, reads);
  }
}

/** The live state, for those who only read it. */
export type LiveReader = Omit<LiveState, 'put' | 'remove' | 'setStatus' | 'removeCluster'>;
