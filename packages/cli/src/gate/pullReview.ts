import { isOutdated } from '../output/standing';
import type { Portal, ReviewKey, WholeReview } from '../portal/Portal';

/**
 * The review of a pull request whose latest commit is `head`. A root that was not planned again still
 * counts, unless it was withdrawn by closing it, which the portal's answer for a commit leaves out.
 */
export async function readPullReview(
  portal: Portal,
  key: Omit<ReviewKey, 'commit'>,
  head: string | undefined,
): Promise<WholeReview | undefined> {
  const whole = await portal.review(key);
  if (!whole) return undefined;
  const kept = whole.plans.filter(plan => plan.state !== 'closed' || !isOutdated(plan, head));
  const [commit, ...others] = new Set(kept.map(plan => plan.commit));
  if (kept.length === whole.plans.length || !commit || others.length) return whole;
  return portal.review({ ...key, commit });
}
