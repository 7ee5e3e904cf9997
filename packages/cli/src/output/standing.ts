import type { PlanState, Review } from '@database-safety/plugin-database-safety-common';
import type { ReviewedPlan } from '@database-safety/plugin-database-safety-common/internal';
import { DEFAULT_NAME } from '../ci/readCiContext';
import { isQueueRef } from '../ci/refs';
import { codeSpan } from './markdownText';

const STATUSES: Record<Review['status'], string> = {
  'not-needed': 'No approval is needed.',
  awaiting: 'It needs approval before it can be applied.',
  approved: 'It is approved.',
  rejected: 'It is rejected.',
  overridden: 'It passes by an emergency override.',
  'report-only': 'The root is report-only, so it does not block.',
};

export function describeStanding({
  state,
  review,
}: {
  state: PlanState;
  review?: Pick<Review, 'status'>;
}): string {
  if (state === 'pending') return (review && STATUSES[review.status]) ?? 'It is stored.';
  if (state === 'applied') return 'It is applied.';
  return state === 'failed' ? 'Its apply failed.' : `It is ${state}, so it cannot pass the gate.`;
}

export function rootName({ root, workspace }: ReviewedPlan): string {
  return workspace === DEFAULT_NAME ? root : `${root}@${workspace}`;
}

/** Whether a pull request has moved on to `head` since this plan, which then vouches for nothing. */
export function isOutdated(plan: ReviewedPlan, head: string | undefined): boolean {
  return Boolean(head && plan.commit && plan.commit !== head && !plan.mergedFrom);
}

/** Where one root of a review stands. */
export function describeRoot(plan: ReviewedPlan, head: string | undefined): string {
  const { mergedFrom, ref, state, review, approvers } = plan;
  const isAwaiting = state === 'pending' && review.status === 'awaiting';
  return [
    mergedFrom && (isQueueRef(ref) ? 'Planned in the merge queue.' : 'Merged.'),
    isOutdated(plan, head) && 'Planned for another commit than the latest.',
    describeStanding(plan),
    isAwaiting && approvers.length > 0 && `It waits for ${approvers.map(codeSpan).join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
