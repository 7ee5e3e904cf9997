import { randomUUID } from 'node:crypto';
import type { ClusterRecord, Fact } from '../store/records';
import type { Store } from '../store/Store';
import { isoTime } from '../support/time';
import { leaseMs } from './timing';

export function isLeased(record: ClusterRecord | undefined): boolean {
  return (record?.lease?.until ?? '') > isoTime();
}

/**
 * The right to write one cluster. Every write checks it under the store's lock, so a replica that
 * was only slow, and has been replaced, writes nothing more.
 */
export class ClusterLease {
  /** Nothing, if another holds it. The given fields are stored with the lease. */
  static take(store: Store, configured: ClusterRecord): Promise<ClusterLease | undefined> {
    return store.write(async ({ facts }) => {
      const stored = await facts.get('cluster', configured.name);
      if (isLeased(stored)) return undefined;
      const lease = new ClusterLease(store, { ...stored, ...configured, lease: undefined });
      await facts.put([
        { collection: 'cluster', key: configured.name, body: lease.on(lease.record) },
      ]);
      return lease;
    });
  }

  private readonly holder = randomUUID();
  private readonly loss = new AbortController();
  readonly lost = this.loss.signal;

  private constructor(
    private readonly store: Store,
    /** As it was last written, without the lease. */
    public record: ClusterRecord,
  ) {}

  /** Writes facts together with the cluster's record. Without one, the cluster is forgotten. */
  async write(facts: Fact[], record: ClusterRecord | undefined): Promise<void> {
    await this.change(facts, () => record && this.on(record));
    if (record) this.record = record;
    else this.loss.abort();
  }

  renew(): Promise<void> {
    return this.change([], stored => this.on(stored));
  }

  release(): Promise<void> {
    return this.change([], stored => ({ ...stored, lease: undefined }));
  }

  private on(record: ClusterRecord): ClusterRecord {
    const until = isoTime(Date.now() + leaseMs(record));
    return { ...record, lease: { holder: this.holder, until } };
  }

  private async change(
    others: Fact[],
    next: (stored: ClusterRecord) => ClusterRecord | undefined,
  ): Promise<void> {
    const key = this.record.name;
    this.lost.throwIfAborted();
    await this.store.write(async ({ facts }) => {
      const stored = await facts.get('cluster', key);
      if (stored?.lease?.holder !== this.holder) {
        this.loss.abort();
        throw this.lost.reason;
      }
      await facts.put([...others, { collection: 'cluster', key, body: next(stored) }]);
    });
  }
}
