import { type Fleet, REMOVALS_KEPT_MS } from './fleet/Fleet';
import type { Settings } from './settings';
import type { Store } from './store/Store';
import { ageOf, isoTime } from './support/time';

/** Forgets what has been kept for long enough. */
export async function keepHouse(store: Store, fleet: Fleet, settings: Settings): Promise<void> {
  await fleet.sync();
  const buried = [...fleet.mirror.deleted].filter(
    ([, { deletedAt }]) => ageOf(deletedAt) > settings.keepDeletedMs,
  );
  await store.write(async ({ facts }) => {
    await facts.put(buried.map(([key]) => ({ collection: 'deleted', key })));
    await facts.purgeRemovedBefore(isoTime(Date.now() - REMOVALS_KEPT_MS));
  });
}
