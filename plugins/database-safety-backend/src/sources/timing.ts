import type { ClusterRecord } from '../store/records';
import { MINUTE, SECOND } from '../support/time';

/** After this, a cluster's kinds are discovered and its credentials fetched anew. */
export const TURN_MS = 10 * MINUTE;

// A dead replica's data is at most `confirmMs` old, and its cluster is free after `leaseMs`.
// Together they leave a quarter of `staleAfter` for the next replica to catch up in.

/** The longest that a watch goes without showing that it is current. */
export function confirmMs({ staleAfterMs = Infinity }: ClusterRecord): number {
  return Math.min(staleAfterMs / 2, 90 * SECOND);
}

export function leaseMs({ staleAfterMs = Infinity }: ClusterRecord): number {
  return Math.max(Math.min(staleAfterMs / 4, 45 * SECOND), SECOND);
}
