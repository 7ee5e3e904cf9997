import type { PlanHeader } from '@database-safety/plugin-database-safety-common/internal';
import type { ReviewKey } from '../../hooks/usePagePaths';

export function isPullRequest(ref: string): boolean {
  return /^[pm]r-\d+$/i.test(ref);
}

/** A merged plan is reviewed with its pull request. A branch lives on, so one commit stands for it. */
export function reviewKeyOf({ repo, ref, mergedFrom, commit }: PlanHeader): ReviewKey {
  if (mergedFrom) return { repo, ref: mergedFrom };
  return isPullRequest(ref) ? { repo, ref } : { repo, ref, commit };
}
