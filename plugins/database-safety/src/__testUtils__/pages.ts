import type {
  DatabaseOverview,
  FleetOverview,
  FleetRow,
  PlanOverview,
  ReviewStanding,
} from '@database-safety/plugin-database-safety-common/internal';
import { withContexts } from '../components/impact/impactsOf';
import { sliceOf } from './overviews';
import { aDatabase, aFinding, aPlan, aRisk, hoursAgo } from './reports';

export function aReview(overrides: Partial<ReviewStanding> = {}): ReviewStanding {
  return { status: 'awaiting', decisions: ['approve', 'reject'], ...overrides };
}

export function aPlanOverview(overrides: Partial<PlanOverview> = {}): PlanOverview {
  const { changes, ...header } = aPlan();
  const databases = [aDatabase()];
  const findings = [aFinding({ subject: 'database', outcome: 'recoverable' })];
  return {
    ...header,
    changes: sliceOf(changes),
    findings: sliceOf(withContexts({ findings, changes, databases })),
    databases: sliceOf(databases),
    fingerprint: 'first',
    review: aReview(),
    approvals: sliceOf([{ subject: 'orders-pg', owners: ['group:default/commerce'] }]),
    history: sliceOf([{ at: hoursAgo(3), planId: 'plan', action: 'uploaded', actor: 'ci' }]),
    ...overrides,
  };
}

export function aFleetRow(overrides: Partial<FleetRow> = {}): FleetRow {
  return { ...aDatabase(), isMatched: true, risks: [aRisk()], waivedCount: 0, ...overrides };
}

export function aListing(overrides: Partial<FleetOverview> = {}): FleetOverview {
  return {
    items: [aFleetRow()],
    totalCount: 1,
    totals: {
      verdicts: { destructive: 2, unknown: 0, caution: 0, safe: 1 },
      outcomes: { lost: 3, unknown: 0, recoverable: 1, blocked: 0, kept: 0 },
      atRisk: 1,
      unmatched: 4,
    },
    incompleteSources: sliceOf([]),
    ...overrides,
  };
}

export function aDatabaseOverview(risk = {}): DatabaseOverview {
  return {
    database: aDatabase({ verdict: 'destructive' }),
    findings: sliceOf([aFinding()]),
    risks: sliceOf([{ ...aRisk(), databaseName: 'orders-pg', ...risk }]),
    sources: [],
  };
}
