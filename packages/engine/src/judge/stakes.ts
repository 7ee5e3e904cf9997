import type { JoinedChange } from '../join/JoinedChange';
import type { KnownDatabase } from '../model/Assessment';
import { objectKey } from '../model/KubeObject';
import type { Plan, PlanChange, PlanPart, ResourceState } from '../model/Plan';
import type { Finding } from '../report';
import { shortDigest } from '../support/digest';
import { at, changedPaths } from '../support/json';
import { mapInSteps, type Steps } from '../support/steps';
import { isGating } from '../verdicts';
import type { Raised } from './grounds';

// What a decision is bound to. None of it is a message or an age, so a nightly backup lapses nothing.

const NAMING = ['id', 'arn', 'name', 'identifier', 'cluster_identifier', 'cluster_resource_id'];

/** Which resource this is, and as far as the plan tells, which incarnation of it. */
function identityOf({ object, values }: ResourceState = { complete: false }): unknown {
  return [object && objectKey(object), object?.uid, NAMING.map(path => values?.[path])];
}

function editsOf({ before, after }: PlanChange): unknown {
  return changedPaths(before, after)
    .map(path => JSON.stringify([path, at(after, ...path)]))
    .sort();
}

function whatItDoes(change: PlanChange, { unit }: PlanPart): unknown {
  const { address, deposed, type, action, before } = change;
  const edits = action === 'update' ? editsOf(change) : undefined;
  return [unit, address, deposed, type, action, identityOf(before), edits];
}

/** Tells a change from any other, whatever the live state and the config make of it. */
export function keyOfChange(change: PlanChange, part: PlanPart): string {
  const successor = change.action === 'replace' ? editsOf(change) : undefined;
  return shortDigest(JSON.stringify([whatItDoes(change, part), successor]));
}

function incarnationOf({ id, sighting, resource }: KnownDatabase): unknown {
  const object = sighting?.seen === 'live' ? sighting.object : undefined;
  return [id, object ? [object.uid, object.createdAt] : identityOf(resource?.state)];
}

function stakeOf({ finding, draft, joined }: Raised, ofWholePlan: string): string {
  const { verdict, subject, deletes, copies, replacement, candidates } = finding;
  // Allowing the deletion is what an approval is for, so it must not lapse one.
  const { outcome } = finding.behindGuard ?? finding;
  const database = draft?.database ?? joined?.database;
  const databases = [database ?? [], (candidates && joined?.otherCandidates) ?? []].flat();
  return shortDigest(
    JSON.stringify([
      joined ? whatItDoes(joined.change, joined.part) : ofWholePlan,
      databases.map(one => JSON.stringify(incarnationOf(one))).sort(),
      [verdict, subject, outcome, deletes && [...deletes].sort()],
      [...new Set(copies?.map(({ kind }) => kind))].sort(),
      [replacement?.startsFrom, replacement?.source],
    ]),
  );
}

/**
 * By id, a digest of what an owner decides on in each finding that needs a decision. A finding on
 * the whole plan, such as an unread cluster, has behind it every change that could reach a database.
 */
export function* stakesOf(
  findings: Finding[],
  raised: Raised[],
  changes: Pick<JoinedChange, 'change' | 'part'>[],
): Steps<Record<string, string>> {
  const gating = new Set(findings.filter(isGating));
  const kept = raised.filter(({ finding }) => gating.has(finding));
  const behind = kept.some(({ joined }) => !joined)
    ? changes.filter(({ change }) => change.action !== 'create' && change.action !== 'no-op')
    : [];
  const keys = yield* mapInSteps(behind, ({ change, part }) =>
    shortDigest(JSON.stringify(whatItDoes(change, part))),
  );
  const ofWholePlan = shortDigest(keys.sort().join());
  const stakes: Record<string, string> = {};
  yield* mapInSteps(kept, one => (stakes[one.finding.id] = stakeOf(one, ofWholePlan)));
  return stakes;
}

export function changesOf({ parts }: Plan): Pick<JoinedChange, 'change' | 'part'>[] {
  return parts.flatMap(part => part.changes.map(change => ({ change, part })));
}
