import type { PlanOverview } from '@database-safety/plugin-database-safety-common/internal';
import type { Attempt } from './Decidable';

export type Fate = 'recorded' | 'absent' | 'unknown';

/** What became of a decision whose answer was lost, by its first plan: it is for all or for none. */
export function fateOf({ decision, reason, plans }: Attempt, plan: PlanOverview): Fate {
  const { standing: before = [], revokes = [] } = plans[0].review;
  const isNew = plan.review.standing?.some(
    ({ isOwn, action, at }) =>
      isOwn && action === decision && !before.some(old => old.isOwn && old.at === at),
  );
  if (isNew) return 'recorded';

  const { items, isAbridged } = plan.history;
  const alike = items.filter(
    entry =>
      entry.planId === plan.id &&
      entry.action === decision &&
      (isAbridged || entry.reason === reason),
  );
  // One that no longer counts may be this one, or an earlier one with the same words.
  if (decision !== 'revoke') return alike.length ? 'unknown' : 'absent';
  const revoked = before.filter(({ actor }) => revokes.includes(actor));
  return alike.some(({ at }) => revoked.every(old => old.at <= at)) ? 'recorded' : 'absent';
}
