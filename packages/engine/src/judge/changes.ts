import type { TypeTable } from '../cloud/TypeTable';
import type { Plan, PlanChange } from '../plans/Plan';
import { hasRelevantValues } from '../plans/reduceChange';
import type { Change } from '../report';
import { resemblesDatabase } from '../support/databaseWords';

export function listChanges({ parts }: Plan): Change[] {
  const listed: Change[] = [];
  for (const { unit, changes } of parts) {
    for (const { address, deposed, type, action } of changes) {
      if (action !== 'no-op') listed.push({ address, unit, deposed, type, action });
    }
  }
  return listed;
}

/** Leaves out the changes that no built-in rule has anything to say about: most of a large plan. */
export function withoutBystanders(plan: Plan, types: TypeTable): Plan {
  const matters = ({ type, action }: PlanChange): boolean =>
    action === 'unknown' || hasRelevantValues(type, types) || resemblesDatabase(type);
  return {
    ...plan,
    parts: plan.parts.map(part => ({ ...part, changes: part.changes.filter(matters) })),
  };
}
