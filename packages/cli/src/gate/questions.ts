import type { GateAnswer } from '@database-safety/plugin-database-safety-common';
import type { CiContext } from '../ci/CiContext';
import { pullRequestNumber } from '../ci/refs';
import { describeRoot, rootName } from '../output/standing';
import type { Portal } from '../portal/Portal';
import { requireRef } from './planKey';
import { readPullReview } from './pullReview';
import type { RootPlan } from './rootPlans';

export interface RootAnswer extends GateAnswer {
  /** For a whole review, its ref. */
  root: string;
}

export type Question = () => Promise<RootAnswer>;

export function aboutPlan(portal: Portal, { key, digest }: RootPlan): Question {
  return async () => ({ ...(await portal.gate(key, digest)), root: key.root });
}

/** Asks about all that was submitted for a pull request, or for one commit of a branch. */
export function aboutReview(portal: Portal, context: CiContext): Question {
  const { repo, commit } = context;
  const ref = requireRef(context);
  return async () => {
    const review = pullRequestNumber(ref)
      ? await readPullReview(portal, { repo, ref }, commit)
      : await portal.review({ repo, ref, commit });
    // The commit's own plans may stand behind those from the merge queue, which vouch for no later one.
    const isPlanned =
      review?.plans.some(plan => !commit || !plan.commit || plan.commit === commit) ||
      (review && (await portal.review({ repo, ref, commit })));
    if (!review || !isPlanned) {
      const reason = `No plan was submitted${commit ? ` for the commit ${commit}` : ''}.`;
      return { root: ref, allowed: false, reasons: [reason] };
    }
    const { allowed, status, reviewUrl, plans } = review;
    const reasons = plans.map(plan => `${rootName(plan)}: ${describeRoot(plan, commit)}`);
    return { root: ref, allowed, status, reviewUrl, reasons };
  };
}
