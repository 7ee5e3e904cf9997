import type { ClusterStatus } from '../model/ClusterView';

/** Something that a judgment can read, and that a write can change. */
export type ReadKey =
  /** Which clusters there are. */
  | { of: 'clusters' }
  /** What was read of a cluster. */
  | { of: 'coverage'; cluster: string }
  /** Which of that is stale. */
  | { of: 'gaps'; cluster: string }
  /**
   * One object by its key, or all under an index entry. It is a detail where it was read only to
   * assess a database that had been found already.
   */
  | { of: 'entry'; cluster: string; entry: string; isDetail?: boolean };

/** A read of data that is stale or missing. */
export interface Gap {
  cluster: ClusterStatus;
  kind: string;
  problem: string;
}

interface Log {
  /** By cluster, whether each entry is a detail. */
  entries: Map<string, Map<string, boolean>>;
  listsClusters: boolean;
  coverages: Set<string>;
  assessed: Set<string>;
}

/** The reads that a verdict rests on. */
interface Reliance {
  clusters: Set<string>;
  gaps: Map<string, Gap>;
}

function noReliance(): Reliance {
  return { clusters: new Set(), gaps: new Map() };
}

/** What a judgment read. It stays valid until something under one of its keys changes. */
export class Reads {
  constructor(
    private readonly log: Log = {
      entries: new Map(),
      listsClusters: false,
      coverages: new Set(),
      assessed: new Set(),
    },
    private readonly reliance = noReliance(),
    private readonly isDetail = false,
  ) {}

  *keys(): Iterable<ReadKey> {
    if (this.log.listsClusters) yield { of: 'clusters' };
    for (const cluster of this.reliance.clusters) yield { of: 'gaps', cluster };
    for (const cluster of this.log.coverages) yield { of: 'coverage', cluster };
    for (const [cluster, entries] of this.log.entries) {
      for (const [entry, isDetail] of entries) yield { of: 'entry', cluster, entry, isDetail };
    }
  }

  get isEmpty(): boolean {
    return !this.log.listsClusters && !this.log.entries.size;
  }

  get gaps(): Gap[] {
    return [...this.reliance.gaps.values()];
  }

  /** The ids of the Kubernetes databases that were looked at, whatever came of it. */
  get assessed(): ReadonlySet<string> {
    return this.log.assessed;
  }

  /** For reads that no verdict rests on: they share these keys, but not these gaps. */
  aside(): Reads {
    return new Reads(this.log, noReliance(), this.isDetail);
  }

  /** For the reads of an assessment. */
  inDetail(): Reads {
    return new Reads(this.log, this.reliance, true);
  }

  note(cluster: string, entry?: string): void {
    let entries = this.log.entries.get(cluster);
    if (!entries) this.log.entries.set(cluster, (entries = new Map()));
    if (entry) entries.set(entry, this.isDetail && entries.get(entry) !== false);
    this.reliance.clusters.add(cluster);
  }

  noteCoverage(cluster: string): void {
    this.log.coverages.add(cluster);
  }

  /** For a judgment that makes nothing of the gaps of other clusters. */
  relyOnlyOn(clusters: string[]): void {
    this.reliance.clusters = new Set(clusters);
  }

  noteClusters(): void {
    this.log.listsClusters = true;
  }

  noteAssessed(id: string): void {
    this.log.assessed.add(id);
  }

  noteGap(gap: Gap): void {
    this.reliance.gaps.set(`${gap.cluster.name}\n${gap.kind}`, gap);
  }
}
