import type { JoinedPlan } from '../join/JoinedPlan';
import type { Json } from '../support/json';
import type { Copy } from './Assessment';
import type { ClusterView } from './ClusterView';
import type { Contents } from './Kind';
import type { PlanPart } from './Plan';
import type { Value, Values } from './values';

/** An attribute whose change in place drops data or a copy of it. */
export interface Hazard {
  /** The attribute, followed by its other spellings. */
  fields: string[];
  /** The parts of its value to compare, as names or digests. Nothing where they cannot be read. */
  items(value: unknown): string[] | undefined;
  /** Set where the items are digests, which may also be taken of sensitive text. */
  isDigested?: boolean;
  /** Whether the harm is in a new item, or in one that is gone. */
  when: 'gains' | 'loses';
  /** `data` is lost, `some-data` may have a copy, and with `copy` the data itself stays. */
  drops: 'data' | 'some-data' | 'copy';
  /** What the update does, to be followed by the database's name. */
  does: string;
  survives: string;
}

/** What a platform leaves of a deleted database. Each text is a full sentence. */
export interface Aftermath {
  /** Only what the platform promises. Its key and its account are added to `needs`. */
  copies?: Copy[];
  /** What to say where no copy counts. */
  loss?: string;
  doubt?: string;
}

interface TypeNames {
  /** The first release had no row for it, so that release's reduced plans have none of its values. */
  isRecent?: boolean;
  /** More attributes to keep. */
  attributes?: string[];
  /** Its name in ids and in the docs. */
  type: string;
  /** Its other names, in any format. */
  aliases?: string[];
  label: string;
  /** The attribute that names it. */
  name: string;
  /**
   * Values that are worked out from attributes which must not be kept themselves. `unmasked` also
   * has the text that the plan marks sensitive, of which nothing but a digest may be returned.
   */
  derived?: {
    paths: string[];
    from: string[];
    read(state: { attributes: Json; unmasked?: Json; complete: boolean }): Values;
  };
}

/** A row of the database table. Every attribute is a dotted path in snake case. */
export interface DatabaseType extends TypeNames {
  /** `compute` serves data that `parent` holds. */
  role: 'database' | 'compute';

  /** The engine, where the type has only one. */
  engine?: string;
  version?: string;
  /** Names the server or cluster that it is part of. */
  parent?: string;
  /** Each makes a deletion fail while it is true. */
  guards?: string[];
  /** The value at which a guard holds, where that is not `true`. */
  guardWhen?: Record<string, Value | undefined>;
  /** Words such as "while it holds tables", where a guard does not always hold. */
  guardProviso?: string;
  /** The account that it is in, where no ARN or cloud id tells. */
  account?(values: Values): string | undefined;
  /** Attributes that tell it from a namesake with the same `parent`. */
  qualifiers?: string[];
  /** Why this one, such as a view, is no database. */
  holdsNothing?(values: Values): string | undefined;
  /** Its source, where it takes more than `replicaOf` to tell a replica. */
  source?(values: Values): string | undefined;
  aftermath?(values: Values): Aftermath;
  hazards?: Hazard[];
  createdAt?: string;
  /** With `skip`, a deletion that neither skips the snapshot nor names it fails. */
  finalSnapshot?: { name: string; skip?: string };
  /** Backups that outlive the database while `field` equals `when`. */
  keptBackups?: {
    field: string;
    when: boolean;
    what: string;
    needsRetention?: boolean;
    days?: number;
  }[];
  backupDays?: string;
  /** Turns backups on. */
  backupSwitch?: string;
  /** Whether ending the retention deletes the backups that exist. */
  dropsBackupsAtZero?: boolean;
  /** Set on a replica, to its source. */
  replicaOf?: string;
  /** Whether deleting a source promotes its replicas. */
  promotesReplicas?: boolean;
  key?: string;
  restoreFrom?: string;
  parameterGroup?: string;
  /** A change to one of these restarts it. */
  restarts?: string[];
  /** Cannot shrink in place. */
  storage?: string;
  /** A count of copies, or a switch for a standby. */
  redundancy?: string[];
}

/** A resource that holds no database itself but that one depends on. */
export interface RelatedType extends TypeNames {
  role:
    | 'key'
    | 'bucket'
    | 'vault'
    | 'backup-plan'
    | 'backup-selection'
    | 'backup'
    | 'parameters'
    | 'kubernetes-cluster'
    | 'scope'
    | 'container'
    | 'wrapper'
    | 'job';
  /** For a key: it is one of several versions, and a database may use another. */
  isVersion?: boolean;
  /** For a wrapper: whether an update can drop what it holds; with `if-seen`, only what shows. */
  updateDrops?: 'never' | 'if-seen' | 'maybe';
  /** The handles that go with it, where its role's usual ones are not right. */
  provides?(values: Values, name: string): string[];
  /** For a vault: the handles of the databases that back up to it. */
  protects?(name: string, part: PlanPart, plan: JoinedPlan): string[];
  /** For a container: the Kubernetes objects that go with it. */
  contents?(values: Values, name: string | undefined, clusters: ClusterView[]): Contents[];
  /** Whether a Kubernetes cluster takes its disks and snapshots along, retained or not. */
  deletesDisks?: boolean;
}

export type CloudType = DatabaseType | RelatedType;

export function isDatabaseType(type: CloudType | undefined): type is DatabaseType {
  return type?.role === 'database' || type?.role === 'compute';
}
