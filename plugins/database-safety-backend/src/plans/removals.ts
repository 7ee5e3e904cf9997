import type { Plan, Steps } from '@database-safety/engine/internal';
import type { Fate, Judgment, PlanRecord, RootResource } from '../store/records';
import { MultiMap } from '../support/MultiMap';
import { areDistinct } from './resourceIdentity';

export interface StoredPlan {
  record: PlanRecord;
  plan: Plan;
  judgment?: Judgment;
}

export interface Removal {
  fate: Fate;
  /** Whether its address is left empty, rather than taken by a successor. */
  isFinal: boolean;
}

/** The resources that would no longer be listed as they are, once a plan is applied. */
export function* removalsOf(
  { plan, judgment }: StoredPlan,
  resources: RootResource[],
): Steps<Map<RootResource, Removal>> {
  const byAddress = new MultiMap<string, RootResource>();
  for (const resource of resources) byAddress.add(resource.address, resource);
  const keptAt = new Set(
    judgment?.findings
      .filter(({ subject, outcome }) => subject === 'database' && outcome === 'kept')
      .map(({ unit, address }) => `${unit}\n${address}`),
  );
  const removals = new Map<RootResource, Removal>();
  for (const { unit, changes } of plan.parts) {
    for (const { action, address, movedFrom = address, deposed, before, after } of changes) {
      yield;
      const isFinal = action === 'delete' || action === 'forget';
      const isRename = action === 'update' && areDistinct(before, after);
      if (deposed || !(isFinal || isRename || action === 'replace')) continue;
      const candidates = [
        ...new Set([...byAddress.get(address), ...byAddress.get(movedFrom)]),
      ].filter(one => (!unit || !one.unit || one.unit === unit) && !areDistinct(one.state, before));
      // With several, the next whole plan tells which one went.
      if (candidates.length !== 1) continue;
      const isKept = isRename || action === 'forget' || keptAt.has(`${unit}\n${address}`);
      removals.set(candidates[0], { fate: isKept ? 'kept' : 'deleted', isFinal });
    }
  }
  return removals;
}
