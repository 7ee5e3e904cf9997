import type { Finding, Holding } from '@database-safety/engine';

/** Worst first. `unusable` is a copy that may remain, yet brings no data back. */
const EFFECTS = [
  'deleted',
  'unreadable',
  'damaged',
  'unusable',
  'unknown',
  'blocked',
  'survives',
] as const;

export type Effect = (typeof EFFECTS)[number];

/** What of a finding decides its effects. */
export type Cause = Pick<Finding, 'verdict' | 'subject' | 'outcome' | 'deletes'>;

export function worstEffect(effects: Effect[]): Effect {
  return EFFECTS.find(effect => effects.includes(effect)) ?? 'unknown';
}

/** What a finding does to its database. */
export function databaseEffect({ verdict, subject, outcome }: Cause): Effect {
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
export function holdingEffect(finding: Cause, holding: Holding, all: Holding[]): Effect {
  const { verdict, subject, outcome } = finding;
  if (outcome === 'blocked' || outcome === 'kept') return 'survives';
  if (verdict === 'unknown' || !subject) return 'unknown';
  if (subject === 'key') return databaseEffect(finding);
  if (subject === holding.kind) return targetEffect(finding, holding, all);
  if (subject === 'backups') return 'survives';
  const effect = subject === 'volume' ? 'survives' : holding.fate;
  if (effect !== 'survives' || outcome === 'recoverable') return effect;
  return outcome === 'lost' ? 'unusable' : 'unknown';
}

/** A finding that does not name what it deletes cannot tell several of a kind apart. */
function targetEffect({ deletes = [], outcome }: Cause, holding: Holding, all: Holding[]): Effect {
  const peers = all.filter(({ kind }) => kind === holding.kind);
  const named = peers.filter(({ name }) => deletes.includes(name));
  if (peers.length > 1 && !named.includes(holding)) return named.length ? 'survives' : 'unknown';
  const goesWithClaim = holding.kind === 'volume' && holding.fate === 'deleted';
  return outcome === 'lost' || goesWithClaim ? 'deleted' : 'unknown';
}
