import { isDatabaseType } from '../cloud/CloudType';
import type { TypeTable } from '../cloud/TypeTable';
import { holdsData } from '../kubernetes/kinds';
import type { Resource } from './Plan';
import { checkAddress, hasRelevantValues, type RawState, reduceState } from './reduceChange';

/** Reduces an existing resource, if it is a database or links one to its backups. */
export function inventoryEntry(
  { address, type }: Omit<Resource, 'state'>,
  readState: () => RawState | undefined,
  types: TypeTable,
): Resource | undefined {
  const cloud = types.get(type);
  const isListed = cloud
    ? isDatabaseType(cloud) || cloud.role.startsWith('backup-')
    : hasRelevantValues(type, types);
  const raw = isListed ? readState() : undefined;
  if (raw) checkAddress(address);
  const state = raw && reduceState(type, raw, types);
  return state && (cloud || (state.object && holdsData(state.object)))
    ? { address, type, state }
    : undefined;
}
