import { evidenceOf } from '../join/know';
import type { Gap } from '../kubernetes/Reads';
import type { KnownDatabase } from '../model/Assessment';
import type { Action, Evidence, Finding } from '../report';
import type { FindingDraft } from '../rules/Rule';
import { sourceStale, staleFinding } from '../rules/unknowns/sourceStale';
import { indexBy } from '../support/collections';
import { shortDigest } from '../support/digest';
import { codeList, sentences } from '../support/wording';

/** Where a finding was raised. */
export interface Place {
  address?: string;
  unit?: string;
  action?: Action;
  /** Tells findings apart that share their rule, database and address. */
  key?: string;
  database?: KnownDatabase;
  otherCandidates?: KnownDatabase[];
  seen?: Evidence;
}

function describeCandidates(chosen: KnownDatabase, others: KnownDatabase[]): string {
  const places = [chosen, ...others].map(({ cluster, namespace }) =>
    [cluster, namespace].filter(Boolean).join('/'),
  );
  return `The plan fits namesakes in ${codeList(places)}; this is the worst case. Bind its root to a cluster, or check it as JSON.`;
}

export function toFinding(rule: string, draft: FindingDraft, place: Place): Finding {
  const { verdict, headline, survives, remedy, subject, outcome } = draft;
  const { trigger, forcedBy, deletes, copies, replacement, behindGuard } = draft;
  const { address, unit, action, seen } = place;
  const database = draft.database ?? place.database;
  const others = database?.id === place.database?.id ? (place.otherCandidates ?? []) : [];
  const cause =
    sentences(draft.cause, database && others.length > 0 && describeCandidates(database, others)) ||
    undefined;
  const source = seen ?? { source: database?.source ?? '', observedAt: database?.observedAt };
  return {
    id: `${rule}:${shortDigest(JSON.stringify([database?.id, address, unit, place.key]))}`,
    rule,
    verdict,
    message: sentences(headline, cause, survives),
    headline,
    cause,
    survives,
    address,
    unit,
    database: database?.id,
    candidates: others.length ? others.map(({ id }) => id) : undefined,
    subject,
    outcome,
    action,
    trigger,
    forcedBy,
    deletes,
    copies,
    replacement,
    behindGuard,
    evidence: [
      ...(seen ? [seen] : []),
      ...(draft.facts ?? []).map(fact => ({ ...source, fact })),
      ...(database && outcome ? evidenceOf(database) : []),
    ],
    remedy,
  };
}

/** One finding for each cluster that a judgment read stale data of. */
export function gapFindings(gaps: Iterable<Gap>, database?: KnownDatabase): Finding[] {
  return [...indexBy(gaps, ({ cluster }) => [cluster.name])].map(([name, ofCluster]) => {
    const [{ cluster, problem }] = ofCluster;
    const seen = { fact: problem, source: name, observedAt: cluster.observedAt };
    return toFinding(sourceStale.id, staleFinding(ofCluster), { key: name, database, seen });
  });
}
