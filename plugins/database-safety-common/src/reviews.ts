/**
 * An `override` is for the platform group in an emergency; it is logged and announced.
 * @public
 */
export type Decision = 'approve' | 'reject' | 'revoke' | 'override';

/**
 * The body of `POST /plans/:id/decisions`.
 * @public
 */
export interface DecisionRequest {
  decision: Decision;
  reason: string;
  /** Of the plan as the decider saw it. */
  fingerprint: string;
}

/**
 * Where a plan stands with its reviewers.
 * @public
 */
export interface Review {
  status: 'not-needed' | 'awaiting' | 'approved' | 'rejected' | 'overridden' | 'report-only';
  /** One for each affected database. With no `owners`, only the platform group can approve. */
  approvals: {
    subject: string;
    database?: string;
    owners: string[];
    approvedBy?: string;
    expiresAt?: string;
  }[];
  platformGroup?: string;
  /** The catalog user that the author resolves to. */
  authorRef?: string;
  /** What the viewer may decide now. */
  decisions: Decision[];
  /** Why the viewer may decide nothing. */
  refusal?: string;
}

/**
 * One line of the append-only history.
 * @public
 */
export interface HistoryEntry {
  at: string;
  planId: string;
  action: Decision | 'uploaded' | 'superseded' | 'applied' | 'failed' | 'closed' | 'expired';
  /** A user's entity ref or a service's subject. */
  actor?: string;
  reason?: string;
  /** For a decision: whether it still counts. */
  isStanding?: boolean;
}

/**
 * The answer of `GET /gate`.
 * @public
 */
export interface GateAnswer {
  allowed: boolean;
  reasons: string[];
  /** Set where the digest is that of the key's pending plan. */
  planId?: string;
  /** With `awaiting`, asking again later may give another answer. */
  status?: Review['status'];
  reviewUrl?: string;
}

/**
 * @public
 */
export interface Waiver {
  by: string;
  reason: string;
  until: string;
}

/**
 * The body of `POST /waivers`.
 * @public
 */
export interface WaiverRequest {
  /** A database's id. */
  database: string;
  /** The id of one of its risks. */
  risk: string;
  reason: string;
  until: string;
}
