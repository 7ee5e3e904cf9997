import { MINUTE } from '../support/time';

const SHARE_OF_SILENCE = 1 / 4;
const LONGEST_WAIT_MS = 5 * MINUTE;

/**
 * Asks a cluster that does not answer less and less often. The Kubernetes backend's proxy keeps
 * its connection open when we give up on a request, so each attempt costs the portal a socket.
 */
export class SilenceBackoff {
  private readonly silences = new Map<string, { since: number; retryAt: number }>();

  /** How long until the cluster may be asked again. */
  waitMs(cluster: string): number {
    return Math.max(0, (this.silences.get(cluster)?.retryAt ?? 0) - Date.now());
  }

  note(cluster: string, isSilent: boolean): void {
    if (!isSilent) {
      this.silences.delete(cluster);
      return;
    }
    const now = Date.now();
    const since = this.silences.get(cluster)?.since ?? now;
    const retryAt = now + Math.min((now - since) * SHARE_OF_SILENCE, LONGEST_WAIT_MS);
    this.silences.set(cluster, { since, retryAt });
  }
}
