import type {
  Decision,
  PlanOverview,
} from '@database-safety/plugin-database-safety-common/internal';

/** What a decision needs to know of a plan, on its own page or on that of its pull request. */
export type Decidable = Pick<
  PlanOverview,
  'id' | 'root' | 'workspace' | 'state' | 'fingerprint' | 'review' | 'expiresAt'
>;

/** A decision as it was sent, with its plans as they stood before. */
export interface Attempt {
  decision: Decision;
  reason: string;
  plans: Decidable[];
}

/** Within one pull request, it stays the same through a re-plan and the merge. */
export function rootKey({ root, workspace }: Decidable): string {
  return JSON.stringify([root, workspace]);
}

export function rootName({ root, workspace }: Decidable): string {
  return workspace === 'default' ? root : `${root}@${workspace}`;
}

export function coveredBy<Plan extends Decidable>(decision: Decision, plans: Plan[]): Plan[] {
  return plans.filter(({ review }) => review.decisions.includes(decision));
}
