import type { JoinedChange } from '../join/JoinedChange';
import type { Remedy, RemedyStep } from '../report';
import type { ClusterView } from './ClusterView';
import type { Sighting } from './Kind';
import type { ObjectRef } from './KubeObject';

/** One way in which an object comes to be deleted. */
export interface Hop {
  to: Sighting;
  /** The object whose deletion or update takes it. Without one, a tool deletes it. */
  from?: Sighting;
  /** Set where it is asked for by name, and so is surely not the garbage collector's work. */
  isNamed?: boolean;
}

/** A guard in the API server, which is asked about each hop and never about the data. */
export interface Admission {
  isInForce(cluster: ClusterView): boolean;
  /** The handles of what it goes with. */
  standsOn(cluster: ClusterView): string[];
  /** Asked only where it is in force. */
  refuses(hop: Hop): boolean;
  /** Every way in which one command could delete an object. */
  hopsTo(sighting: Sighting): Hop[];
  /** Whether an update makes it refuse less. */
  isWeakenedBy(joined: JoinedChange): boolean;
  allow(text: string, object: ObjectRef): RemedyStep;
  /** What is missing before it guards a database's object. Nothing where it cannot. */
  protect(sighting: Sighting, engine?: string): Remedy | undefined;
}
