import type { Plan } from '@database-safety/engine/internal';
import type { Settings } from '../settings';
import type { Ancestor, Judgment, PlanRecord } from '../store/records';
import { isoTime } from '../support/time';

export interface JudgedPlan {
  /** Kept at hand only while it is active. */
  plan?: Plan;
  record: PlanRecord;
  judgment: Judgment;
}

export function expiryOf({ uploadedAt }: PlanRecord, { planLastsMs }: Settings): string {
  return isoTime(Date.parse(uploadedAt) + planLastsMs);
}

/** Holds from the moment of expiry, before housekeeping has got to it. */
export function isPending(record: PlanRecord, settings: Settings): boolean {
  return record.state === 'pending' && expiryOf(record, settings) > isoTime();
}

export function asOfNow<One extends JudgedPlan>(plan: One, settings: Settings): One {
  const { record } = plan;
  const isOverdue = record.state === 'pending' && !isPending(record, settings);
  return isOverdue ? { ...plan, record: { ...record, state: 'expired' } } : plan;
}

/** The names that the CLI gives. Any other ref may be a branch that carries many changes. */
export function isPullRequest(ref: string): boolean {
  return /^[pm]r-\d+$/i.test(ref);
}

/** Equal for the plans of one pull request, or of one commit on a branch. */
export function changeKey({ repo, ref, mergedFrom, commit }: PlanRecord): string {
  return JSON.stringify([
    repo,
    mergedFrom ?? ref,
    mergedFrom || isPullRequest(ref) ? null : commit,
  ]);
}

/** Version 1 stored a time in the future as it was given. */
export function madeAt({ plannedAt, uploadedAt }: PlanRecord): string {
  return plannedAt < uploadedAt ? plannedAt : uploadedAt;
}

/** The pull requests that brought what a plan needs a decision on. What none explains is the last one's. */
export function responsibleFor({ lineage = [], gating = [], mergedFrom }: PlanRecord): Ancestor[] {
  const bringers = lineage.filter(one => one.gating?.some(id => gating.includes(id)));
  const isExplained =
    gating.length > 0 && gating.every(id => bringers.some(one => one.gating?.includes(id)));
  return lineage.filter(one => bringers.includes(one) || (!isExplained && one.ref === mergedFrom));
}
