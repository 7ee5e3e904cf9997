import type {
  DatabaseOverview,
  Incident,
  MatchedDatabase,
  PlacedFinding,
  WayBack,
} from '@database-safety/plugin-database-safety-common/internal';
import { sliceOf } from './overviews';
import { aDatabase, aFinding, hoursAgo } from './reports';

export const RETAIN = 'kubectl patch pv disk-1';
export const LOST_AT = hoursAgo(2);

export function anIncident(overrides: Partial<Incident> = {}): Incident {
  return { id: 'first', at: LOST_AT, kind: 'vanished', canAcknowledge: true, ...overrides };
}

export function aLoss(loss = anIncident(), overrides: Partial<PlacedFinding> = {}): PlacedFinding {
  const finding = aFinding({
    id: `database-lost:${loss.id}`,
    incident: loss.id,
    headline: '`orders-pg` is gone.',
    cause: 'Its object was deleted, and no approved change is behind that.',
    survives: 'What survives: its backups.',
    outcome: 'recoverable',
    address: undefined,
    planId: undefined,
    remedy: { summary: 'Restore it.', steps: [{ text: 'Retain it.', code: RETAIN }] },
  });
  return { ...finding, loss, ...overrides };
}

export function aWayBack(overrides: Partial<WayBack> = {}): WayBack {
  return {
    outcome: 'recoverable',
    summary: 'What survives: its backups.',
    rescue: [],
    ways: [
      {
        title: 'Restore its backups',
        upTo: '2026-03-04T12:00:00Z',
        until: '2026-05-06T12:00:00Z',
        steps: [{ text: 'Create this.', code: 'kind: Cluster' }],
      },
      { title: 'Restore its snapshot', steps: [{ text: 'Use this.', code: 'kind: Snapshot' }] },
    ],
    ...overrides,
  };
}

/** The detail of a database, with a finding for each loss that is not acknowledged. */
export function aFateOverview(overrides: Partial<MatchedDatabase>): DatabaseOverview {
  const open = overrides.incidents?.filter(({ acknowledgment }) => !acknowledgment) ?? [];
  return {
    database: aDatabase({ verdict: open.length ? 'destructive' : 'safe', ...overrides }),
    losses: open.length ? { databaseCount: 1, pendingVerdict: 'safe' } : undefined,
    findings: sliceOf(open.map(incident => aLoss(incident))),
    risks: sliceOf([]),
    sources: [],
  };
}
