import { isDatabaseType } from '../model/CloudType';
import type { Resource } from '../model/Plan';
import type { Registry } from '../model/Registry';
import { checkAddress, type RawState, reduceState } from './reduceChange';

/** Reduces an existing resource, if it is a database or links one to its backups. */
export function inventoryEntry(
  { address, type, isProtected }: Omit<Resource, 'state'>,
  readState: () => RawState | undefined,
  registry: Registry,
): Resource | undefined {
  const cloud = registry.type(type);
  const isListed = cloud
    ? isDatabaseType(cloud) || cloud.role.startsWith('backup-')
    : registry.readsValuesOf(type);
  const raw = isListed ? readState() : undefined;
  if (raw) checkAddress(address);
  const state = raw && reduceState(type, raw, registry);
  return state && (cloud || (state.object && registry.holdsData(state.object)))
    ? { address, type, state, ...(isProtected && { isProtected }) }
    : undefined;
}
