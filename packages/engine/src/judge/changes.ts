import { bearingOf } from '../cloud/bearing';
import {
  isRemoval,
  type Plan,
  type PlanChange,
  type PlanPart,
  type ResourceState,
} from '../model/Plan';
import type { Registry } from '../model/Registry';
import type { Change } from '../report';
import { present } from '../support/collections';
import { mapInSteps, type Steps } from '../support/steps';

/** What judging adds to a change: what its tool really does, or why it was passed over. */
export type Notes = Map<
  PlanChange,
  Partial<Pick<PlanChange, 'action'> & Pick<Change, 'unrelated'>>
>;

export function listChanges({ parts }: Plan, notes: Notes = new Map()): Change[] {
  const listed: Change[] = [];
  for (const { unit, changes } of parts) {
    for (const change of changes) {
      const { address, deposed, type } = change;
      const note = notes.get(change);
      const action = note?.action ?? change.action;
      if (action !== 'no-op')
        listed.push({ address, unit, deposed, type, action, unrelated: note?.unrelated });
    }
  }
  return listed;
}

export function countUnrelated(changes: Change[]): number {
  return changes.filter(change => change.unrelated).length;
}

/** An object that was read, and of which nothing was worth keeping. */
function isOfNoKindRead({ action, before, after }: PlanChange): boolean {
  const isEmpty = (side: ResourceState): boolean => !side.object && !side.values;
  return action !== 'unknown' && Boolean(after) && present([before, after]).every(isEmpty);
}

/**
 * Leaves out the changes that no built-in rule has anything to say about: most of a large plan.
 * The deletions among them are entered in `notes`.
 */
export function* withoutBystanders(plan: Plan, registry: Registry, notes: Notes): Steps<Plan> {
  function matters(change: PlanChange, part: PlanPart): boolean {
    if (!isRemoval(change) && isOfNoKindRead(change)) return false;
    if (change.action === 'unknown' || registry.readsValuesOf(change.type)) return true;
    if (!isRemoval(change)) return false;
    const bearing = bearingOf(change, registry.formatOf(part, change.address), registry);
    if ('unrelated' in bearing) notes.set(change, { unrelated: bearing.unrelated });
    return 'suspect' in bearing;
  }
  const parts: PlanPart[] = [];
  for (const part of plan.parts) {
    const kept = yield* mapInSteps(part.changes, change => matters(change, part) && change);
    parts.push({ ...part, changes: present(kept) });
  }
  return { ...plan, parts };
}
