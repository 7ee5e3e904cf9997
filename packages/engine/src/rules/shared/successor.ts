import type { JoinedChange, JoinedPlan } from '../../join/JoinedPlan';
import { cloudNameOf } from '../../databases/cloud';
import { isDatabaseType } from '../../cloud/CloudType';
import { objectKey } from '../../kubernetes/KubeObject';
import type { ResourceState } from '../../plans/Plan';
import { withoutKeys } from '../../plans/terraform/address';
import { indexBy } from '../../support/collections';

export interface Successor {
  address: string;
  /** Whether it has the same name, and is not just the likeliest. */
  isSure: boolean;
}

function identityOf({ type }: JoinedChange, state: ResourceState | undefined): string | undefined {
  if (state?.object) return state.object.name ? objectKey(state.object) : undefined;
  const values = state?.values ?? {};
  const name = isDatabaseType(type) ? cloudNameOf({ type, values }) : values[type?.name ?? ''];
  return typeof name === 'string' ? name : undefined;
}

/** Pairs the deletes and creates of one type within one unit. */
function pair(changes: JoinedChange[]): Map<JoinedChange, Successor> {
  const pairs = new Map<JoinedChange, Successor>();
  const created = new Set(changes.filter(({ change }) => change.action === 'create'));
  const deleted = changes.filter(({ change }) => change.action === 'delete' && !change.deposed);
  function pairBy(
    keyOf: (joined: JoinedChange, side: 'before' | 'after') => string | undefined,
    isSure: boolean,
  ): void {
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
        pairs.set(joined, { address: successors[index].change.address, isSure });
        created.delete(successors[index]);
      });
    }
  }
  // Manifests of different objects are no rename, and neither are keys swapped in a `for_each`.
  const isOpen = ({ change }: JoinedChange, side: 'before' | 'after'): boolean =>
    !change[side]?.object?.name && !change.type.endsWith('_manifest');
  pairBy((joined, side) => identityOf(joined, joined.change[side]), true);
  pairBy(
    (joined, side) => (isOpen(joined, side) ? withoutKeys(joined.change.address) : undefined),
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
    const byUnit = indexBy(sameType, ({ part }) => [part.unit ?? '']);
    pairs = new Map([...byUnit.values()].flatMap(changes => [...pair(changes)]));
    pairings.set(sameType, pairs);
  }
  return pairs.get(joined);
}
