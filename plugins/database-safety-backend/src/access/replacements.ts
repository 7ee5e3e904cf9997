import {
  type Database,
  type Finding,
  isGating,
  type Outcome,
  type Verdict,
} from '@database-safety/engine/internal';
import type { PendingFinding } from '@database-safety/plugin-database-safety-common';

// What is shown in place of a text that is withheld. None of it is made from that text.

export const NOT_VISIBLE = 'not-visible';

const REMEDY = { summary: 'Ask the platform team to look at it.', steps: [] };
const WITHHELD = 'The details are left out, as they may concern entities that you cannot read.';

const EFFECTS: Record<Verdict, string> = {
  destructive: 'is destructive for',
  unknown: 'may be destructive for',
  caution: 'calls for caution with',
  safe: 'concerns',
};

const SURVIVALS: Record<Outcome, string> = {
  lost: 'No copy survives.',
  recoverable: 'A copy survives.',
  blocked: 'A guard makes the deletion fail.',
  kept: 'It keeps running.',
  unknown: 'It is not known what survives.',
};

function survivalOf(outcome: Outcome, behindGuard?: { outcome: Outcome }): string {
  const otherwise = behindGuard ? ` Without it: ${SURVIVALS[behindGuard.outcome]}` : '';
  return SURVIVALS[outcome] + otherwise;
}

/** Stands in for findings that a viewer may not see, so that nothing looks safe for lack of them. */
export function standIn(
  withheld: Pick<Finding, 'verdict'>[],
  whole: 'this plan' | 'what is pending',
): Finding[] {
  if (withheld.every(({ verdict }) => verdict === 'safe')) return [];
  const headline = `Part of ${whole} concerns entities that you cannot read.`;
  const verdict = withheld.some(isGating) ? 'unknown' : 'caution';
  const id = NOT_VISIBLE;
  return [{ id, rule: id, verdict, message: headline, headline, evidence: [], remedy: REMEDY }];
}

/** A finding cut down to its verdict on the databases that the viewer can see. */
export function retold(
  finding: PendingFinding,
  [database, ...others]: Database[],
  shown: { change: boolean; outcome: boolean },
): PendingFinding {
  const { id, rule, verdict, subject, address, unit, action, trigger } = finding;
  const outcome = shown.outcome ? finding.outcome : undefined;
  // The commands name what holds the database, which may be another's.
  const behindGuard = outcome && finding.behindGuard && { ...finding.behindGuard, allow: [] };
  const survives = outcome && survivalOf(outcome, behindGuard);
  const { incident } = finding;
  const headline = incident
    ? `\`${database.name}\` was lost.`
    : `This change ${EFFECTS[verdict]} \`${database.name}\`.`;
  return {
    incident,
    id,
    rule,
    verdict,
    message: [headline, WITHHELD, survives].filter(Boolean).join(' '),
    headline,
    cause: WITHHELD,
    survives,
    ...(shown.change && { address, unit, action, trigger }),
    database: database.id,
    candidates: others.length ? others.map(one => one.id) : undefined,
    subject,
    outcome,
    behindGuard,
    evidence: [],
    remedy: REMEDY,
  };
}

/** `survives` is the one text of a database that can name another which its own spec does not. */
export function withBareOutcome(database: Database): Database {
  const { ifDeleted, behindGuard } = database;
  return {
    ...database,
    survives: `${survivalOf(ifDeleted, behindGuard)} ${WITHHELD}`,
    behindGuard: behindGuard && { ...behindGuard, survives: SURVIVALS[behindGuard.outcome] },
  };
}
