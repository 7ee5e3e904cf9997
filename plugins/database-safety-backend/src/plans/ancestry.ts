import { uniqueBy } from '@database-safety/engine/internal';
import { isPullRequest } from '../fleet/JudgedPlan';
import { type PlanReader, rootHash } from '../store/PlanRows';
import type { Ancestor, PlanRecord } from '../store/records';

// Who else has had a hand in a plan, and whose decisions it inherits.

/** Authors pass from plan to plan, so the newest few of a pull request have them all. */
const NEWEST = 50;
const MOST_ANCESTORS = 10;

type Ancestry = Pick<PlanRecord, 'authorRef' | 'authors' | 'lineage'>;

function authorsOf(records: Pick<PlanRecord, 'authors'>[]): string[] {
  return [...new Set(records.flatMap(({ authors = [] }) => authors))];
}

/** On a branch, the plans since its last apply that held some of the same. They pass on their change. */
function forebearsOnBranch(next: PlanRecord, earlier: PlanRecord[]): PlanRecord[] {
  const applied = earlier.findIndex(({ state }) => state === 'applied');
  return earlier.slice(0, applied < 0 ? undefined : applied).filter(
    ({ gating, state, url }) =>
      // Version 1 did not note what a plan held.
      (gating ? gating.some(id => next.gating?.includes(id)) : state === 'pending') ||
      (url && url === next.url),
  );
}

/** Where CI does not say what was merged, the pull requests with the very same findings may have been. */
async function lookalikesOf(next: PlanRecord, plans: PlanReader): Promise<PlanRecord[]> {
  if (!next.gating?.length) return [];
  return (await plans.unappliedOf(next, NEWEST)).filter(
    ({ ref, gating }) => isPullRequest(ref) && String(gating) === String(next.gating),
  );
}

async function ancestorOf(
  next: PlanRecord,
  ref: string,
  plans: PlanReader,
): Promise<{ ancestor: Ancestor; authorRef?: string } | undefined> {
  const ofRoot = await plans.ofKey({ ...next, ref });
  const all = [...ofRoot, ...(await plans.ofRef({ repo: next.repo, ref }, NEWEST))];
  if (!all.length) return undefined;
  const [{ url, author, authorRef }] = all;
  const planId = all.find(one => rootHash(one) === rootHash(next))?.id;
  return { ancestor: { ref, planId, url, author, authors: authorsOf(all) }, authorRef };
}

/** `earlier` holds the plans of its key, newest first. */
export async function ancestryOf(
  next: PlanRecord,
  earlier: PlanRecord[],
  plans: PlanReader,
): Promise<Ancestry> {
  const merged = next.mergedFrom ? await ancestorOf(next, next.mergedFrom, plans) : undefined;
  const isOnBranch = !isPullRequest(next.ref);
  const forebears = isOnBranch
    ? forebearsOnBranch(next, earlier)
    : [...earlier, ...(await plans.ofRef(next, NEWEST))];
  const lookalikes = isOnBranch && !merged ? await lookalikesOf(next, plans) : [];
  const lineage = uniqueBy(
    [merged?.ancestor ?? [], isOnBranch ? forebears.flatMap(one => one.lineage ?? []) : []].flat(),
    ({ ref }) => ref,
  ).slice(0, MOST_ANCESTORS);
  return {
    // Whoever merged did not write it.
    authorRef: merged ? merged.authorRef : next.authorRef,
    authors: authorsOf([next, ...forebears, ...lookalikes, ...lineage]),
    lineage: lineage.length ? lineage : undefined,
  };
}
