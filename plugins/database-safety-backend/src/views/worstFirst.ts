import { compareFindings, type Steps } from '@database-safety/engine/internal';

type Ranked = Parameters<typeof compareFindings>[0];

/** A stable sort by verdict and outcome. There are few of those, so it is one pass. */
export function* worstFirst<T extends Ranked>(items: Iterable<T>): Steps<T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const rank = `${item.verdict} ${item.outcome ?? 'kept'}`;
    if (!groups.has(rank)) groups.set(rank, []);
    groups.get(rank)?.push(item);
    yield;
  }
  return [...groups.values()].sort(([one], [other]) => compareFindings(one, other)).flat();
}
