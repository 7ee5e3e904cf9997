import { cloudNameOf } from '../../cloud/assess';
import type { JoinedChange } from '../../join/JoinedChange';
import type { JoinedPlan } from '../../join/JoinedPlan';
import { isDatabaseType } from '../../model/CloudType';
import { objectKey } from '../../model/KubeObject';
import type { ResourceState } from '../../model/Plan';
import { indexBy } from '../../support/collections';

export interface Successor {
  created: JoinedChange;
  /** Whether it has the same name, and is not just the likeliest. */
  isSure: boolean;
}

function identityOf({ type }: JoinedChange, state: ResourceState | undefined): string | undefined {
  if (state?.object) return state.object.name ? objectKey(state.object) : undefined;
  const values = state?.values ?? {};
  const name = isDatabaseType(type) ? cloudNameOf({ type, values }) : values[type?.name ?? ''];
  return typeof name === 'string' ? name : undefined;
}

/** Pairs the deletes and creates of one type within one run of a tool. */
function pair(changes: JoinedChange[]): Map<JoinedChange, Successor> {
  const pairs = new Map<JoinedChange, Successor>();
  const created = new Set(changes.filter(({ change }) => change.action === 'create'));
  const deleted = changes.filter(
    ({ change }) => (change.action === 'delete' || change.successor) && !change.deposed,
  );
  function pairBy(
    keyOf: (joined: JoinedChange, side: 'before' | 'after') => string | undefined,
    isSure: boolean,
  ): void {
    if (!created.size) return;
    const keyed =
      (side: 'before' | 'after') =>
      (joined: JoinedChange): string[] =>
        [keyOf(joined, side) ?? []].flat();
    const candidates = indexBy(created, keyed('after'));
    for (const [key, gone] of indexBy(
      deleted.filter(one => !pairs.has(one)),
      keyed('before'),
    )) {
      const successors = candidates.get(key) ?? [];
      if (successors.length !== gone.length) continue;
      gone.forEach((joined, index) => {
        pairs.set(joined, { created: successors[index], isSure });
        created.delete(successors[index]);
      });
    }
  }
  // Manifests of different objects are no rename, and neither are keys swapped in a `for_each`.
  const isOpen = ({ change, objectType }: JoinedChange, side: 'before' | 'after'): boolean =>
    !change[side]?.object?.name && (!objectType || Boolean(objectType.kind));
  pairBy((joined, side) => identityOf(joined, joined.change[side]), true);
  pairBy(({ change }, side) => (side === 'before' ? change.successor : change.address), false);
  pairBy(
    (joined, side) =>
      isOpen(joined, side) ? joined.format.stemOf(joined.change.address) : undefined,
    false,
  );
  if (created.size === 1)
    pairBy((joined, side) => (isOpen(joined, side) ? 'any' : undefined), false);
  return pairs;
}

const pairings = new WeakMap<JoinedChange[], Map<JoinedChange, Successor>>();

/** The resource that a plan creates in place of a deleted one, as happens in a rename. */
export function successorOf(joined: JoinedChange, plan: JoinedPlan): Successor | undefined {
  const sameType = plan.changesOfType(joined.change.type);
  let pairs = pairings.get(sameType);
  if (!pairs) {
    const places = new Map(plan.plan.parts.map((part, index) => [part, String(index)]));
    const byPart = indexBy(sameType, ({ part }) => [places.get(part) ?? '']);
    pairs = new Map([...byPart.values()].flatMap(changes => [...pair(changes)]));
    pairings.set(sameType, pairs);
  }
  return pairs.get(joined);
}
