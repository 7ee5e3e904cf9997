import { isGating, keyOfChange, type Plan, type Steps } from '@database-safety/engine/internal';
import { createHash } from 'node:crypto';
import type { JudgedPlan } from '../fleet/JudgedPlan';
import type { HistoryRecord, Judgment } from '../store/records';
import { hashOf } from '../support/hash';

// Which decisions are about a plan as it is now.

/** A rejection of more than this holds while these are all still there. */
const MOST_REJECTED_CHANGES = 200;

interface ChangeKeys {
  ofWhole: string;
  byKey: Map<string, { unit?: string; address: string }>;
}

// Neither a plan nor a judgment is ever changed.
const changeKeys = new WeakMap<Plan, ChangeKeys>();
const firstFingerprints = new WeakMap<Judgment, string>();

function* changeKeysOf(plan: Plan): Steps<ChangeKeys> {
  const known = changeKeys.get(plan);
  if (known) return known;
  const byKey: ChangeKeys['byKey'] = new Map();
  for (const part of plan.parts) {
    for (const change of part.changes.filter(({ action }) => action !== 'no-op')) {
      byKey.set(keyOfChange(change, part), { unit: part.unit, address: change.address });
      yield;
    }
  }
  const keys = { ofWhole: hashOf([...byKey.keys()].sort()), byKey };
  changeKeys.set(plan, keys);
  return keys;
}

/** As version 1 made it: of the ids, verdicts and outcomes alone. */
function firstFingerprintOf(judgment: Judgment): string {
  const lines = (): string[] =>
    judgment.findings
      .filter(isGating)
      .map(one => `${one.id} ${one.verdict} ${(one.behindGuard ?? one).outcome ?? ''}`);
  const fingerprint =
    firstFingerprints.get(judgment) ??
    createHash('sha256').update(JSON.stringify(lines().sort())).digest('hex');
  firstFingerprints.set(judgment, fingerprint);
  return fingerprint;
}

/** What a decision is bound to. */
export function fingerprintOf(judgment: Judgment): string {
  return judgment.fingerprint ?? firstFingerprintOf(judgment);
}

/** What a decider is shown, and must send back. A plan that version 1 stored keeps the one it had. */
export function shownFingerprintOf({ record, judgment }: JudgedPlan): string {
  return (record.gating ? fingerprintOf : firstFingerprintOf)(judgment);
}

/** The changes that need a decision; where no single change does, the plan as a whole. */
export function* rejectedChangesOf({ plan, judgment }: JudgedPlan): Steps<string[]> {
  if (!plan) return [];
  const { ofWhole, byKey } = yield* changeKeysOf(plan);
  const gating = judgment.findings.filter(isGating);
  const places = new Set(gating.map(({ unit, address }) => `${unit}\n${address}`));
  const keys = [...byKey].filter(([, { unit, address }]) => places.has(`${unit}\n${address}`));
  return keys.length ? keys.slice(0, MOST_REJECTED_CHANGES).map(([key]) => key) : [ofWhole];
}

/**
 * An approval is of the findings. A rejection is of the change too, so that it holds whatever the
 * config or the live state come to make of that.
 */
export function* bindingOf(
  { record, plan, judgment }: JudgedPlan,
  history: HistoryRecord[],
): Steps<(decision: HistoryRecord) => boolean> {
  const keys = plan && history.some(({ changes }) => changes) && (yield* changeKeysOf(plan));
  const isThere = (key: string): boolean =>
    Boolean(keys && (key === keys.ofWhole || keys.byKey.has(key)));
  return ({ action, planId, fingerprint, ends, changes = [] }) => {
    const isOfThisPlan = planId === record.id;
    const findsTheSame = fingerprint === (ends ? fingerprintOf : firstFingerprintOf)(judgment);
    // The fingerprint of version 1 cannot tell another plan from this one, so it opens no other's gate.
    const isHistoric = !record.gating && record.state === 'superseded';
    if (action !== 'reject')
      return findsTheSame && (isOfThisPlan || isHistoric || ends !== undefined);
    return (
      isOfThisPlan ||
      (findsTheSame && judgment.findings.some(isGating)) ||
      (changes.length > 0 && changes.every(isThere))
    );
  };
}
