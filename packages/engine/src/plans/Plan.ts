import type { Values } from '../cloud/values';
import type { KubeObject } from '../kubernetes/KubeObject';
import type { Action } from '../report';

/** A database parameter. Its value may be a secret, so only a digest is kept. */
export interface Parameter {
  name: string;
  valueDigest: string;
  applyMethod?: string;
}

/** What is kept of a resource on one side of a change. */
export interface ResourceState {
  /** False where the input leaves unchanged attributes out. */
  complete: boolean;
  values?: Values;
  tagDigests?: string[];
  parameters?: Parameter[];
  /** Its `kind` or `name` is empty where the input hides it. */
  object?: KubeObject;
  /** Set where the kind was hidden and its fields gave it away. */
  kindInferred?: boolean;
}

/** Why a resource is deleted or replaced. */
export type Cause = 'tainted' | 'forced' | 'requested' | 'triggered' | 'removed' | 'rekeyed';

export interface ChangeFacts {
  address: string;
  deposed?: string;
  type: string;
  /** A `no-op` is kept only where it still has something to tell. */
  action: Action | 'no-op';
  cause?: Cause;
  /** The attributes that force a replacement. */
  forcedBy?: string[];
  movedFrom?: string;
  imported?: boolean;
  /** A forget that also creates a successor. */
  recreated?: boolean;
  /** A create of something that was found missing. */
  deletedElsewhere?: boolean;
  /** Pulumi's resource options before and after. */
  protect?: { before: boolean; after: boolean };
  retainOnDelete?: { before: boolean; after: boolean };
  /** A Pulumi component, which holds no data. */
  component?: boolean;
  /** `pulumi up --plan` refused it. */
  violatesPlan?: boolean;
}

/** A side is absent where it does not exist, the input has no values or the type is irrelevant. */
export interface PlanChange extends ChangeFacts {
  before?: ResourceState;
  after?: ResourceState;
}

/** A resource that exists, from a plan's prior state. */
export interface Resource {
  address: string;
  type: string;
  state: ResourceState;
}

/** One run of one tool: a Terragrunt unit, an Atlantis project or the whole plan. */
export interface PlanPart {
  unit?: string;
  tool?: 'terraform' | 'tofu' | 'pulumi';
  terragrunt?: boolean;
  format: 'json' | 'stream' | 'text';
  plannedAt?: string;
  /** Why changes may be missing. */
  problem?: string;
  /** Planning failed, so it cannot be applied. */
  errored?: boolean;
  /** It leaves resources out on purpose, as with `-target`. */
  targeted?: boolean;
  changes: PlanChange[];
  /** The databases that exist, and what links them to their backups. Only JSON plans have it. */
  inventory?: Resource[];
}

/** A reduced plan: allow-listed fields only, safe to send and to store. */
export interface Plan {
  formatVersion: 1;
  parts: PlanPart[];
}
