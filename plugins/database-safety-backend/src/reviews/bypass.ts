import type { Steps } from '@database-safety/engine/internal';
import type { JudgedPlan } from '../fleet/JudgedPlan';
import type { PlanRecord } from '../store/records';
import { isoTime, MINUTE } from '../support/time';
import type { Cases } from './Cases';
import type { CaseEntry } from './histories';
import { isHeld, reviewOf } from './review';

/** An approval may expire between the gate and the end of the apply. */
const APPLY_TAKES_MS = 30 * MINUTE;

/** The time at which an approval must have been valid. Manifests pass the gate at any time before their merge. */
export function gateTimeOf({ awaited }: PlanRecord): string {
  return isoTime(awaited ? 0 : Date.now() - APPLY_TAKES_MS);
}

/**
 * Whether a plan whose apply is being reported had not passed the gate. Asking the gate leaves no
 * record, and the apply itself changes the findings, so it is judged both as it is `now` and as it
 * was `then`: at its upload or its last decision.
 */
export function* wasNotPassed(
  cases: Cases,
  { now, then }: Record<'now' | 'then', JudgedPlan>,
  history: CaseEntry[],
): Steps<boolean> {
  const at = gateTimeOf(now.record);
  const statuses = [
    reviewOf(yield* cases.inSteps(now, history, at)).status,
    reviewOf(yield* cases.inSteps(then, history, at)).status,
  ];
  if (statuses[0] === 'rejected') return true;
  if (statuses.some(status => status === 'approved' || status === 'overridden')) return false;
  // A cluster that was stale for a while is no reason to raise an alarm.
  const destroys = ({ judgment }: JudgedPlan): boolean =>
    judgment.findings.some(({ verdict }) => verdict === 'destructive');
  return (
    statuses.every(isHeld) ||
    [now, then].some((one, index) => isHeld(statuses[index]) && destroys(one))
  );
}

/** The places in the history of the decisions that count for an apply, judged likewise. */
export function* decisionsUsed(
  cases: Cases,
  versions: JudgedPlan[],
  history: CaseEntry[],
): Steps<number[]> {
  const at = isoTime(Date.now() - APPLY_TAKES_MS);
  const positions = new Set<number>();
  for (const plan of versions) {
    const { standing } = yield* cases.inSteps(plan, history, at);
    for (const { position } of standing) positions.add(position);
  }
  return [...positions];
}
