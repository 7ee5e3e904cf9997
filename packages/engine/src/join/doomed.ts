import { providedHandles } from '../cloud/handles';
import { fateOf } from '../databases/Assessment';
import { objectHandle } from '../databases/volumes';
import { present } from '../support/collections';
import { code } from '../support/wording';
import type { JoinedChange } from './JoinedChange';
import { shortAddress } from './KnownDatabase';

/** The handles of all that a deletion takes away, each with its name. */
export function doomedBy({
  change,
  type,
  sightings,
  database,
  cascade,
}: JoinedChange): [string, string][] {
  const name = code(shortAddress(change.address));
  const values = change.before?.values ?? {};
  // A replaced bucket or key is a new, empty one. A guarded one stays.
  const isGuarded =
    change.protect?.before ||
    values.deletion_policy === 'ABANDON' ||
    values.deletion_policy === 'PREVENT';
  const isHeld = type?.role === 'bucket' && values.force_destroy === false;
  const goes = database && !['kept', 'blocked'].includes(fateOf(database.deletion).outcome);
  const handles = present([
    ...(type && !isGuarded && !isHeld ? providedHandles(type, values) : []),
    ...sightings.map(({ cluster, object }) => objectHandle(cluster, object)),
    goes && `database:${database.name}`,
  ]);
  return [...handles.map((handle): [string, string] => [handle, name]), ...(cascade?.doomed ?? [])];
}
