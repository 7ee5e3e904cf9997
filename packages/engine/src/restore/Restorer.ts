import type { Copy, KnownDatabase } from '../model/Assessment';
import type { ClusterView } from '../model/ClusterView';
import type { KubeObject } from '../model/KubeObject';
import type { Recovery, Way } from '../model/Recovery';
import type { Registry } from '../model/Registry';
import type { RemedyStep } from '../report';
import type { SavedClaim } from './savedClaims';

/** The circumstances of a restore. */
export interface Scene {
  recovery: Recovery;
  registry: Registry;
  now: string;
  /** Absent on a quiet day. */
  lostAt?: string;
  /** Its cluster as it is now. */
  cluster?: ClusterView;
  /** What has been created under its name since the loss. */
  namesake?: KubeObject;
  /** The instances all of whose disks are left, or may be. */
  instances: SavedClaim[][];
}

export interface DraftWay extends Way {
  from: Copy['kind'] | 'itself';
  /** What a sentence calls the copy. */
  what: string;
  /** Whether it holds every write up to the loss. */
  isWhole?: boolean;
  /** Whether it holds every write that was archived. */
  continuous?: boolean;
  /** Why the copy may not be there. */
  doubt?: string;
}

/** Each text is a full sentence. */
export interface Restoration {
  ways: DraftWay[];
  /** What was there, and is no more. */
  gone?: string[];
  rescue?: RemedyStep[];
  /** Why something may survive, though no way is known. */
  doubt?: string;
  notes?: string[];
  /** What is known of the namesake, in place of the general warning. */
  ofNamesake?: string;
}

/** Writes the restores that are particular to a family. */
export interface Restorer<Facts = unknown> {
  /** Stored with its facts. */
  name: string;
  /** The copies that it speaks for. All others get the general steps. */
  covers: DraftWay['from'][];
  /** Plain JSON. Nothing for a database that is not its own. */
  factsOf(known: KnownDatabase, registry: Registry): Facts | undefined;
  restore(facts: Facts, scene: Scene): Restoration;
}

export function restorersOf({ families }: Registry): Restorer[] {
  return families.flatMap(({ restorer }) => restorer ?? []);
}
