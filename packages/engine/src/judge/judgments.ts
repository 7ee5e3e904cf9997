import type { KnownDatabase } from '../join/KnownDatabase';
import { Reads } from '../kubernetes/LiveState';
import type { Resource } from '../plans/Plan';
import type { Change, Finding, Risk } from '../report';

/** Where a plan comes from. */
export interface PlanScope {
  /** What evidence calls the plan. */
  source: string;
  /** Identifies databases whose account or cluster the plan does not show. */
  root?: string;
  plannedAt?: string;
  /** The clusters that the root deploys to. Absent means any. */
  clusters?: string[];
  tool?: 'terraform' | 'tofu' | 'terragrunt';
  /** The root's resources as earlier JSON plans showed them. */
  remembered?: Resource[];
  /** Databases of other roots that depend on a key, bucket or the like. */
  usersElsewhere?(handle: string): KnownDatabase[];
}

export interface PlanJudgment {
  changes: Change[];
  findings: Finding[];
  /** Those that the plan changes, or has a finding on. */
  touched: KnownDatabase[];
  /** Those of its prior state. */
  inventory: KnownDatabase[];
  reads: Reads;
}

export interface ObjectJudgment {
  /** Set where the object is a database. */
  database?: KnownDatabase;
  risks: Risk[];
  /** The Argo CD Applications that apply it. */
  applications: string[];
  /** What it has pending, for itself or for other databases. */
  findings: Finding[];
  /** The databases that those findings name. */
  affected: KnownDatabase[];
  reads: Reads;
}
