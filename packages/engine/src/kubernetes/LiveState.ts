import { code } from '../support/wording';
import type { ClusterStatus, ClusterView } from './ClusterView';
import { holdsData, kindNamed, kindOf } from './kinds';
import { isCustomGroup, kindKey, type KubeObject, objectKey } from './KubeObject';
import { containmentLinks, link } from './links';

interface Cluster {
  status: ClusterStatus;
  objects: Map<string, KubeObject>;
  index: Map<string, Set<KubeObject>>;
}

/** A read of data that is stale or missing. */
export interface Gap {
  cluster: ClusterStatus;
  kind: string;
  problem: string;
}

/** What a judgment read. It stays valid until something under one of its keys changes. */
export class Reads {
  readonly keys = new Set<string>();
  readonly gaps = new Map<string, Gap>();
}

const CLUSTER_LIST = 'clusters';

/** Whether deleting this can take a database, or what protects one, with it. */
function isHolder(object: KubeObject): boolean {
  const kind = kindOf(object);
  if (!kind) return isCustomGroup(object.group) || object.kind === 'StatefulSet';
  return Boolean(kind.contents ?? kind.affectsFate) || holdsData(object);
}

function isHolderKind(key: string): boolean {
  const kind = kindNamed(key);
  return Boolean(kind?.assess ?? kind?.contents);
}

function linksOf(object: KubeObject): string[] {
  const kind = kindOf(object);
  const own = kind?.links?.(kind.bodyOf(object), object) ?? [];
  return [
    link.kind(kindKey(object)),
    ...own,
    ...(own.some(entry => entry.startsWith('arn:')) ? [link.managed] : []),
    ...(isHolder(object) ? containmentLinks(object) : []),
  ];
}

/**
 * The reduced objects of every cluster, indexed so that a judgment reads only what concerns it.
 * Each change returns the keys whose readers must judge again.
 */
export class LiveState {
  private readonly clusters = new Map<string, Cluster>();

  get statuses(): ClusterStatus[] {
    return [...this.clusters.values()].map(cluster => cluster.status);
  }

  setStatus(status: ClusterStatus): string[] {
    const known = this.clusters.get(status.name);
    const trust = ({ aliases, namespaces, gaps }: ClusterStatus): string =>
      JSON.stringify([aliases, namespaces, gaps]);
    const isSame = known && trust(known.status) === trust(status);
    this.clusters.set(status.name, { objects: new Map(), index: new Map(), ...known, status });
    if (isSame) return [];
    return known && String(known.status.aliases) === String(status.aliases)
      ? [status.name]
      : [status.name, CLUSTER_LIST];
  }

  removeCluster(name: string): string[] {
    return this.clusters.delete(name) ? [name, CLUSTER_LIST] : [];
  }

  object(clusterName: string, key: string): KubeObject | undefined {
    return this.clusters.get(clusterName)?.objects.get(key);
  }

  objects(clusterName: string): Iterable<KubeObject> {
    return this.clusters.get(clusterName)?.objects.values() ?? [];
  }

  /** The objects that a read of one key returns. */
  under(clusterName: string, key: string): KubeObject[] {
    const object = this.object(clusterName, key);
    return object ? [object] : [...(this.clusters.get(clusterName)?.index.get(key) ?? [])];
  }

  put(clusterName: string, object: KubeObject): string[] {
    const added = this.clusters.has(clusterName) ? [] : this.setStatus({ name: clusterName });
    const key = objectKey(object);
    const stale = this.remove(clusterName, key);
    const { objects, index } = this.clusters.get(clusterName) as Cluster;
    const links = linksOf(object);
    objects.set(key, object);
    for (const entry of links)
      index.set(entry, (index.get(entry) ?? new Set<KubeObject>()).add(object));
    return [...added, ...stale, ...[key, ...links].map(entry => `${clusterName}\n${entry}`)];
  }

  remove(clusterName: string, key: string): string[] {
    const cluster = this.clusters.get(clusterName);
    const object = cluster?.objects.get(key);
    if (!cluster || !object) return [];
    const links = linksOf(object);
    cluster.objects.delete(key);
    for (const entry of links) {
      const linked = cluster.index.get(entry);
      if (linked?.delete(object) && !linked.size) cluster.index.delete(entry);
    }
    return [key, ...links].map(entry => `${clusterName}\n${entry}`);
  }

  /** A view of every cluster, each noting what it is asked in `reads`. */
  views(now: string, reads: Reads): ClusterView[] {
    reads.keys.add(CLUSTER_LIST);
    return [...this.clusters.keys()].map(name => this.view(name, now, reads));
  }

  /** A view of one cluster. It is empty if nothing is known of it. */
  view(name: string, now: string, reads: Reads): ClusterView {
    const cluster = this.clusters.get(name);
    const misnamed = name ? [{ kind: '*', problem: 'No cluster of that name is read.' }] : [];
    const status: ClusterStatus = cluster?.status ?? { name, gaps: misnamed };
    function note(entry: string | undefined, kind?: string): void {
      reads.keys.add(name);
      if (entry) reads.keys.add(`${name}\n${entry}`);
      for (const gap of status.gaps ?? []) {
        const isRead = gap.kind === '*' || (kind ? gap.kind === kind : isHolderKind(gap.kind));
        if (isRead)
          reads.gaps.set(`${name}\n${kind ?? gap.kind}`, {
            ...gap,
            kind: kind ?? gap.kind,
            cluster: status,
          });
      }
    }
    return {
      status,
      isKnown: Boolean(cluster),
      now: status.observedAt ?? now,
      find(entry, kind) {
        note(entry, kind?.key);
        const linked = [...(cluster?.index.get(entry) ?? [])];
        return linked
          .filter(object => (kind ? kindKey(object) === kind.key : true))
          .sort((one, other) => (objectKey(one) < objectKey(other) ? -1 : 1));
      },
      has(entry) {
        note(entry);
        return cluster?.index.has(entry) ?? false;
      },
      get(kind, namespace, objectName) {
        const key = `${kind.key}/${namespace}/${objectName}`;
        note(key, kind.key);
        return cluster?.objects.get(key);
      },
      blindSpot(namespace) {
        note(undefined);
        if (!cluster) return 'no live state of its cluster is available';
        if (!status.namespaces) return undefined;
        if (namespace === undefined) return `only some namespaces of ${code(name)} are visible`;
        return status.namespaces.includes(namespace)
          ? undefined
          : `namespace ${code(namespace)} is not in the live state`;
      },
      neighbours: () => this.views(now, reads),
    };
  }
}
