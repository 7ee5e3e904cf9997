import type { KubeObject } from './KubeObject';
import type { Registry } from './Registry';

/** What a cluster's state is known to hold and to lack, beyond its namespaces. */
export interface Coverage {
  /** Set on a dump that does not say what was asked for. */
  byHand?: boolean;
  /** Why such a dump is not whole even for the namespaces that it mentions. */
  partial?: string;
  /** Optional kinds that the cluster serves and would not list, each as `plural.group`. */
  forbidden?: string[];
  /** Kinds that no family reads and that were listed all the same, each as `plural.group`. */
  otherKinds?: string[];
}

/** What is known of one cluster or dump, and how far it can be trusted. */
export interface ClusterStatus {
  name: string;
  /** Its names at the cloud provider and in deployment tools, and its API server's URL. */
  aliases?: string[];
  observedAt?: string;
  /** The namespaces that were read. Absent means all of them. */
  namespaces?: string[];
  coverage?: Coverage;
  /** What is wrong with it, even where the data is still fresh. */
  problem?: string;
  /** Kinds whose data is stale or was never read. `*` stands for all. */
  gaps?: { kind: string; problem: string; neverRead?: boolean }[];
}

/** Reads one cluster. A read of data that is stale or missing is noted against the verdict. */
export interface ClusterView {
  readonly status: ClusterStatus;
  readonly registry: Registry;
  /** False for the stand-in of a cluster that nothing was read from. */
  readonly isKnown: boolean;
  /** The time that its data describes. */
  readonly now: string;
  /** The objects under an index entry; without a kind, those that may hold a database. */
  find(link: string, kind?: { key: string }): KubeObject[];
  has(link: string): boolean;
  get(kind: { key: string }, namespace: string, name: string): KubeObject | undefined;
  /** Why absence proves nothing in a namespace or, without one, in the whole cluster. */
  blindSpot(namespace?: string): string | undefined;
  /** The same cluster, for reads that only add detail, and so may be stale. */
  aside(): ClusterView;
  /** The same cluster, for assessing a database that has been found. */
  inDetail(): ClusterView;
  noteAssessed(id: string): void;
  /** Every cluster, for objects that reach into another. */
  neighbours(): ClusterView[];
}
