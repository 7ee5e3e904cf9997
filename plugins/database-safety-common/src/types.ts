import type {
  Change,
  Database,
  Finding,
  Outcome,
  Risk,
  Source,
  Verdict,
} from '@database-safety/engine';

/**
 * Only a pending plan can pass the gate.
 * @public
 */
export type PlanState = 'pending' | 'superseded' | 'applied' | 'failed' | 'closed' | 'expired';

/**
 * A new plan supersedes the last one with the same key.
 * @public
 */
export interface PlanKey {
  repo: string;
  root: string;
  workspace: string;
  ref: string;
}

/**
 * An uploaded plan, without its findings.
 * @public
 */
export interface PlanSummary extends PlanKey {
  id: string;
  state: PlanState;
  verdict: Verdict;
  plannedAt: string;
  commit?: string;
  author?: string;
  /** The pull request or job. Always `http` or `https`. */
  url?: string;
  /** The first changes, those with findings before the rest. */
  changes: Change[];
  changeCount: number;
}

/**
 * Why a database belongs to an entity.
 * @public
 */
export interface Match {
  entityRef: string;
  reason: string;
}

/**
 * A database with its place in the catalog.
 * @public
 */
export interface MatchedDatabase extends Database {
  /** The worst of what is pending for it. */
  verdict: Verdict;
  matches: Match[];
  owners: string[];
  deletedAt?: string;
}

/**
 * A finding, with the plan that it comes from unless it is pending in a cluster.
 * @public
 */
export interface PendingFinding extends Finding {
  planId?: string;
}

/**
 * Whether it is safe to apply, for one catalog entity. Findings come worst first.
 * @public
 */
export interface EntityReport {
  verdict: Verdict;
  databases: MatchedDatabase[];
  findings: PendingFinding[];
  risks: Risk[];
  plans: PlanSummary[];
  sources: Source[];
}

/**
 * An uploaded plan. While it is pending, it is judged against the state now.
 * @public
 */
export interface PlanReport extends PlanSummary {
  findings: PendingFinding[];
  databases: MatchedDatabase[];
  entityRefs: string[];
  /** Covers the findings that need a decision. */
  fingerprint: string;
  /** The hash of the reduced plan. */
  digest: string;
}

/**
 * A database in the fleet listing.
 * @public
 */
export interface FleetDatabase extends MatchedDatabase {
  risks: Risk[];
  findings: PendingFinding[];
}

/**
 * The query of `GET /databases`.
 * @public
 */
export interface DatabaseQuery {
  /** Words that must all occur in its names, its owners or what is wrong with it. */
  q?: string;
  verdict?: Verdict;
  ifDeleted?: Outcome;
  /** An owner's entity ref. */
  owner?: string;
  cluster?: string;
  /** A rule's id, or `any`. */
  risk?: string;
  unmatched?: boolean;
  /** Ascending is worst first. Defaults to `verdict`. */
  sort?: 'verdict' | 'name' | 'owner' | 'ifDeleted' | 'lastBackup' | 'risks';
  order?: 'asc' | 'desc';
  /** Defaults to 50; at most 500. */
  limit?: number;
  cursor?: string;
}

/**
 * @public
 */
export interface DatabasePage {
  items: FleetDatabase[];
  totalCount: number;
  nextCursor?: string;
  /** Counted before the `verdict` and `ifDeleted` filters. */
  totals: {
    verdicts: Record<Verdict, number>;
    outcomes: Record<Outcome, number>;
    atRisk: number;
    unmatched: number;
  };
  /** Every cluster, readable or not. */
  sources: Source[];
}
