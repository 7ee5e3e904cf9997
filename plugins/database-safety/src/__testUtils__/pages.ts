import type {
  DatabasePage,
  FleetDatabase,
  PlanReport,
  Review,
} from '@database-safety/plugin-database-safety-common';
import { aDatabase, aFinding, aPlan, aRisk, hoursAgo } from './reports';

export function aReview(overrides: Partial<Review> = {}): Review {
  return {
    status: 'awaiting',
    approvals: [{ subject: 'orders-pg', owners: ['group:default/commerce'] }],
    decisions: ['approve', 'reject'],
    ...overrides,
  };
}

export function aPlanReport(overrides: Partial<PlanReport> = {}): PlanReport {
  return {
    ...aPlan(),
    findings: [aFinding({ subject: 'database', outcome: 'recoverable' })],
    databases: [aDatabase()],
    entityRefs: [],
    fingerprint: 'first',
    digest: 'digest',
    review: aReview(),
    history: [{ at: hoursAgo(3), planId: 'plan', action: 'uploaded', actor: 'ci' }],
    reviewUrl: 'http://localhost/database-safety/plans/plan',
    ...overrides,
  };
}

export function aFleetDatabase(overrides: Partial<FleetDatabase> = {}): FleetDatabase {
  return { ...aDatabase(), risks: [aRisk()], findings: [], keywords: '', path: '', ...overrides };
}

export function aListing(overrides: Partial<DatabasePage> = {}): DatabasePage {
  return {
    items: [aFleetDatabase()],
    totalCount: 1,
    totals: {
      verdicts: { destructive: 2, unknown: 0, caution: 0, safe: 1 },
      outcomes: { lost: 3, unknown: 0, recoverable: 1, blocked: 0, kept: 0 },
      atRisk: 1,
      unmatched: 4,
    },
    sources: [],
    ...overrides,
  };
}
