import type { Steps } from '@database-safety/engine/internal';
import { comparePending } from '../fleet/Ledger';

type Ranked = Parameters<typeof comparePending>[0];

/** A stable sort by verdict and outcome, with losses first. There are few of those, so it is one pass. */
export function* worstFirst<T extends Ranked>(items: Iterable<T>): Steps<T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const rank = `${item.verdict} ${item.outcome ?? 'kept'} ${!item.incident}`;
    if (!groups.has(rank)) groups.set(rank, []);
    groups.get(rank)?.push(item);
    yield;
  }
  return [...groups.values()].sort(([one], [other]) => comparePending(one, other)).flat();
}
