import type {
  PlanOverview,
  RefReview,
} from '@database-safety/plugin-database-safety-common/internal';
import type { Decidable } from '../decision/Decidable';

// An answer is read as of now, so that a page never says open while its reload is slow or fails.

function hasPassed(time: string | undefined, now: number): boolean {
  return time !== undefined && Date.parse(time) <= now;
}

export function deadlinesOf({ state, expiresAt, review }: Decidable): (string | undefined)[] {
  if (state !== 'pending') return [];
  return [expiresAt, ...(review.standing ?? []).map(decision => decision.expiresAt)];
}

function decidableAsOf<Plan extends Decidable>(plan: Plan, now: number): Plan {
  if (!deadlinesOf(plan).some(time => hasPassed(time, now))) return plan;
  const { review } = plan;
  if (hasPassed(plan.expiresAt, now)) {
    return { ...plan, state: 'expired', review: { ...review, decisions: [], standing: [] } };
  }
  const isOpenByDecision = review.status === 'approved' || review.status === 'overridden';
  return {
    ...plan,
    review: {
      ...review,
      // Whether the other approvals suffice is for the next answer to say.
      status: isOpenByDecision ? 'awaiting' : review.status,
      standing: review.standing?.filter(({ expiresAt }) => !hasPassed(expiresAt, now)),
    },
  };
}

export function planAsOf(plan: PlanOverview, now: number): PlanOverview {
  const items = plan.approvals.items.map(approval =>
    hasPassed(approval.expiresAt, now)
      ? { ...approval, approvedBy: undefined, expiresAt: undefined }
      : approval,
  );
  return { ...decidableAsOf(plan, now), approvals: { ...plan.approvals, items } };
}

export function refReviewAsOf(review: RefReview, now: number): RefReview {
  const items = review.plans.items.map(plan => decidableAsOf(plan, now));
  const isAwaiting = items.some(
    plan => plan.state === 'pending' && plan.review.status === 'awaiting',
  );
  return {
    ...review,
    allowed: review.allowed && !hasPassed(review.allowedUntil, now),
    status: isAwaiting && review.status !== 'rejected' ? 'awaiting' : review.status,
    plans: { ...review.plans, items },
  };
}
