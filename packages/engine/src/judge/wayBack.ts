import { builtInRegistry } from '../builtIn';
import type { KnownDatabase } from '../model/Assessment';
import type { Recovery, WayBack } from '../model/Recovery';
import { findWayBack, type WayBackOptions } from '../restore/findWayBack';
import { record } from '../restore/record';

const restorers = builtInRegistry.families.flatMap(({ restorer }) => restorer ?? []);

/** What a restore needs to know of a database, as plain JSON to keep for after its loss. */
export function recoveryOf(known: KnownDatabase): Recovery {
  return record(known, restorers);
}

/** How to bring that database back. */
export function wayBack(recovery: Recovery, options: WayBackOptions): WayBack {
  return findWayBack(recovery, options, restorers);
}
