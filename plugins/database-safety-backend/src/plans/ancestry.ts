import { uniqueBy } from '@database-safety/engine/internal';
import { isPullRequest, responsibleFor } from '../fleet/JudgedPlan';
import type { PlanReader } from '../store/PlanRows';
import type { Ancestor, PlanRecord } from '../store/records';

// Who else has had a hand in a plan, and whose decisions it inherits.

/** Authors pass from plan to plan, so the newest few of a pull request have them all. */
const NEWEST = 50;
const MOST_ANCESTORS = 10;

type Ancestry = Pick<PlanRecord, 'authorRef' | 'authors' | 'lineage'>;

function authorsOf(records: Pick<PlanRecord, 'authors'>[]): string[] {
  return [...new Set(records.flatMap(({ authors = [] }) => authors))];
}

function sinceLastApply(earlier: PlanRecord[]): PlanRecord[] {
  const applied = earlier.findIndex(({ state }) => state === 'applied');
  return earlier.slice(0, applied < 0 ? undefined : applied);
}

/** Whether an unapplied plan of a branch has passed its change on to the next. */
function isForebear(next: PlanRecord, { gating, state, url }: PlanRecord): boolean {
  // Version 1 did not note what a plan held.
  const holdsSome = gating ? gating.some(id => next.gating?.includes(id)) : state === 'pending';
  return holdsSome || (url !== undefined && url === next.url);
}

/** CI does not name every pull request that was merged. Any that held an unexplained finding may have been. */
async function lookalikesOf(
  next: PlanRecord,
  lineage: Ancestor[],
  plans: PlanReader,
): Promise<PlanRecord[]> {
  const unexplained =
    next.gating?.filter(id => !lineage.some(one => one.gating?.includes(id))) ?? [];
  if (!unexplained.length) return [];
  return (await plans.unappliedOf(next, NEWEST)).filter(
    ({ ref, gating }) => isPullRequest(ref) && gating?.some(id => unexplained.includes(id)),
  );
}

async function ancestorOf(next: PlanRecord, ref: string, plans: PlanReader): Promise<Ancestor[]> {
  const ofRoot = await plans.ofKey({ ...next, ref });
  const all = [...ofRoot, ...(await plans.ofRef({ repo: next.repo, ref }, NEWEST))];
  if (!all.length) return [];
  const [{ url, author, authorRef }] = all;
  const { id: planId, gating } = ofRoot.at(0) ?? {};
  return [{ ref, planId, gating, url, author, authorRef, authors: authorsOf(all) }];
}

/** `earlier` holds the plans of its key, newest first. */
export async function ancestryOf(
  next: PlanRecord,
  earlier: PlanRecord[],
  plans: PlanReader,
): Promise<Ancestry> {
  const isOnBranch = !isPullRequest(next.ref);
  const unapplied = isOnBranch ? sinceLastApply(earlier) : [];
  const merged = next.mergedFrom ? await ancestorOf(next, next.mergedFrom, plans) : [];
  // All that was merged and not applied is still in this plan, also where it now looks harmless.
  const carried = unapplied.flatMap(one => one.lineage ?? []);
  const lineage = uniqueBy(
    [...merged, ...carried.filter(one => one.gating?.length), ...carried],
    ({ ref }) => ref,
  ).slice(0, MOST_ANCESTORS);
  const others = isOnBranch
    ? [
        ...unapplied.filter(one => isForebear(next, one)),
        ...(await lookalikesOf(next, lineage, plans)),
      ]
    : [...earlier, ...(await plans.ofRef(next, NEWEST))];
  const responsible = responsibleFor({ ...next, lineage });
  // Whoever merged did not write it, and one author who is not known may be any owner.
  const { authorRef } = responsible.find(one => !one.authorRef) ?? responsible.at(0) ?? next;
  return {
    authorRef,
    authors: authorsOf([next, ...others, ...merged, ...responsible]),
    lineage: lineage.length ? lineage : undefined,
  };
}
