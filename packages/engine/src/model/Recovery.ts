import type { Database, RemedyStep } from '../report';
import type { Assessment, Copy } from './Assessment';
import type { KubeObject, ObjectRef } from './KubeObject';

/** One incarnation of an object. */
export interface Incarnation extends ObjectRef {
  uid?: string;
  createdAt?: string;
}

/** A claim of a database, and the volume that it was bound to. */
export interface RecordedClaim extends Incarnation {
  labels?: Record<string, string | undefined>;
  size?: string;
  className?: string;
  accessModes?: string[];
  volumeMode?: string;
  volumeName?: string;
  /** Absent where the volume was not visible. */
  volume?: Incarnation;
  /** What the claim's deletion does to the disk. */
  diskFate: 'deleted' | 'survives' | 'unknown';
  goesWithOwner: boolean;
}

export interface RecordedCopy extends Omit<Copy, 'needs'> {
  /** The objects without which it is gone. */
  needs: Incarnation[];
}

/**
 * What is known of a database just before its loss. It is stored, so it may gain fields, but none
 * is renamed or given a new meaning. That includes the `facts` of each restorer.
 */
export interface Recovery extends Pick<Assessment, 'name' | 'kind' | 'role' | 'parent'> {
  version: 1;
  observedAt?: string;
  object?: Incarnation;
  namespace?: Incarnation & Pick<KubeObject, 'labels'>;
  window?: Database['recoveryWindow'];
  copies: RecordedCopy[];
  /** The claims of each instance, any one of which can start it again. */
  instances: RecordedClaim[][];
  kept?: string;
  loss: string;
  doubt?: string;
  restorer?: { name: string; facts: unknown };
}

export interface Way {
  title: string;
  /** The latest time that it holds. */
  upTo?: string;
  /** When it expires. */
  until?: string;
  steps: RemedyStep[];
}

/** How to bring a database back, or that there is no way. */
export interface WayBack {
  outcome: 'recoverable' | 'lost' | 'unknown';
  summary: string;
  lostAt?: string;
  /** What to do first, while something can still be saved. */
  rescue: RemedyStep[];
  /** The one that loses least comes first. */
  ways: Way[];
}
