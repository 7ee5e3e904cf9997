import type { RelatedType } from '../../cloud/CloudType';
import { providedHandles } from '../../cloud/handles';
import type { Values } from '../../cloud/values';
import { nameOfRelated } from '../../join/containers';
import type { JoinedChange } from '../../join/JoinedChange';
import type { JoinedPlan } from '../../join/JoinedPlan';
import { type KnownDatabase, shortAddress } from '../../join/KnownDatabase';
import { code } from '../../support/wording';

/** A key, bucket or the like that a change deletes. */
export interface Dependency {
  values: Values;
  name?: string;
  /** Such as "the KMS key `main`". */
  label: string;
  users: KnownDatabase[];
}

export function deletedDependency(
  joined: JoinedChange,
  plan: JoinedPlan,
  role: RelatedType['role'],
): Dependency | undefined {
  const { deletes, type, change } = joined;
  const values = change.before?.values ?? {};
  if (!deletes || type?.role !== role || values.deletion_policy === 'ABANDON') return undefined;
  const name = nameOfRelated(type, values);
  // A key's id tells a person nothing.
  const shown = role === 'key' || !name ? shortAddress(change.address) : name;
  const users = providedHandles(type, values).flatMap(handle =>
    role === 'parameters' ? plan.plannedUsersOf(handle) : plan.usersOf(handle),
  );
  return { values, name, label: `the ${type.label} ${code(shown)}`, users };
}
