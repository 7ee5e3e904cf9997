import type { Finding, Holding } from '@database-safety/engine';

/** Worst first. `unusable` is a copy that may remain, yet brings no data back. */
const FATES = [
  'deleted',
  'unreadable',
  'damaged',
  'unusable',
  'unknown',
  'blocked',
  'survives',
] as const;

export type Fate = (typeof FATES)[number];

export function worstFate(fates: Fate[]): Fate {
  return FATES.find(fate => fates.includes(fate)) ?? 'unknown';
}

/** What a finding does to its database. */
export function databaseFate({ verdict, subject, outcome }: Finding): Fate {
  if (outcome === 'blocked') return 'blocked';
  if (outcome === 'kept' || subject === 'backups') return 'survives';
  if (verdict === 'unknown' || !subject) return 'unknown';
  if (subject === 'key') return outcome === 'lost' ? 'unreadable' : 'unknown';
  return subject === 'volume' ? 'damaged' : 'deleted';
}

/**
 * What a finding does to one of its database's holdings. A holding's own fate is that in a plain
 * deletion of the database, so the finding overrules it.
 */
export function holdingFate(finding: Finding, holding: Holding, all: Holding[]): Fate {
  const { verdict, subject, outcome } = finding;
  if (outcome === 'blocked' || outcome === 'kept') return 'survives';
  if (verdict === 'unknown' || !subject) return 'unknown';
  if (subject === 'key') return databaseFate(finding);
  if (subject === holding.kind) return targetFate(finding, holding, all);
  if (subject === 'backups') return 'survives';
  const fate = subject === 'volume' ? 'survives' : holding.fate;
  if (fate !== 'survives' || outcome === 'recoverable') return fate;
  return outcome === 'lost' ? 'unusable' : 'unknown';
}

/** A finding gives the kind that it deletes; only its headline tells several of a kind apart. */
function targetFate({ headline, outcome }: Finding, holding: Holding, all: Holding[]): Fate {
  const peers = all.filter(({ kind }) => kind === holding.kind);
  const named = peers.filter(
    ({ name }) => headline.includes(`\`${name}\``) || headline.includes(` ${name} `),
  );
  if (peers.length > 1 && !named.includes(holding)) return named.length ? 'survives' : 'unknown';
  const goesWithClaim = holding.kind === 'volume' && holding.fate === 'deleted';
  return outcome === 'lost' || goesWithClaim ? 'deleted' : 'unknown';
}
