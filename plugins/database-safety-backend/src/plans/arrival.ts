import { InputError } from '@backstage/errors';
import type { Plan } from '@database-safety/engine/internal';
import { madeAt } from '../fleet/JudgedPlan';
import type { PlanDetails, PlanRecord } from '../store/records';
import { DAY, isoTime, MINUTE } from '../support/time';

// Where an upload stands among the earlier plans of its key.

export interface Upload extends PlanDetails {
  plannedAt?: string;
}

/** Clocks differ by this much without either being wrong. */
const SKEW_MS = MINUTE;

export function statedTime({ plannedAt }: Upload, plan: Plan): string | undefined {
  const stated =
    plannedAt ??
    plan.parts
      .flatMap(part => part.plannedAt ?? [])
      .sort()
      .at(-1);
  if (!stated) return undefined;
  if (Date.parse(stated) < Date.now() + DAY) return isoTime(Date.parse(stated));
  if (plannedAt) throw new InputError('`plannedAt` is more than a day in the future.');
  return undefined;
}

/**
 * The earlier plan that an upload only repeats. Text carries no time, so the same text after its plan
 * has ended is a new plan. So is the last plan of a pull request that was closed, and is reopened.
 */
export function repeatedAmong(
  earlier: PlanRecord[],
  upload: Upload,
  digest: string,
  stated: string | undefined,
): PlanRecord | undefined {
  const fields = ['commit', 'author', 'entityRef', 'cluster', 'mergedFrom'] as const;
  const same = earlier.filter(
    one =>
      one.digest === digest &&
      fields.every(field => one[field] === upload[field]) &&
      (stated ? (one.claimedAt ?? one.plannedAt) === stated : one.state === 'pending'),
  );
  const [last] = same;
  const isReopened = last && last === earlier[0] && last.state === 'closed' && !last.failedAt;
  return isReopened ? undefined : (same.find(({ state }) => state === 'pending') ?? last);
}

/** A plan from a clock that is ahead does not tell when it was made, so it makes no other late. */
function isLaterThan(
  time: string,
  { plannedAt, claimedAt = plannedAt, uploadedAt }: PlanRecord,
): boolean {
  return plannedAt > time && Date.parse(claimedAt) <= Date.parse(uploadedAt) + SKEW_MS;
}

/** No plan was made after it arrived. */
export function timesOf(
  stated: string | undefined,
  earlier: PlanRecord[],
): Pick<PlanRecord, 'plannedAt' | 'claimedAt' | 'uploadedAt'> & { isLate: boolean } {
  const uploadedAt = isoTime();
  if (!stated || stated > uploadedAt)
    return { plannedAt: uploadedAt, claimedAt: stated, uploadedAt, isLate: false };
  return { plannedAt: stated, uploadedAt, isLate: earlier.some(one => isLaterThan(stated, one)) };
}

/** Whether a new plan shows what came of one that has ended. A failed apply may have got halfway. */
export function speaksFor(next: PlanRecord, ended: PlanRecord): boolean {
  // A tool's own stamp has whole seconds.
  return (ended.failedAt ?? madeAt(ended)) <= next.plannedAt.replace(/\.000Z$/, '.999Z');
}
