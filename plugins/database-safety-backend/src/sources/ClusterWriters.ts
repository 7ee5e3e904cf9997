import type { Fleet } from '../fleet/Fleet';
import type { ClusterRecord } from '../store/records';
import type { Store } from '../store/Store';
import { coalesced } from '../support/pacing';
import { SerialQueue } from '../support/SerialQueue';
import { ClusterLease, isLeased } from './ClusterLease';
import { ClusterWriter } from './ClusterWriter';
import type { Departures } from './Departures';
import { leaseMs } from './timing';

/** Gives each cluster one writer at a time, among all replicas. */
export class ClusterWriters {
  /** A page view loads whatever has been written, so this keeps its wait to one batch. */
  private readonly batches = new SerialQueue();

  constructor(
    private readonly store: Store,
    private readonly fleet: Fleet,
    private readonly departures: Departures,
  ) {}

  async recordOf(name: string): Promise<ClusterRecord | undefined> {
    return (await this.fleet.stored()).records.clusters.get(name);
  }

  /** Whether a cluster's record already has these fields. */
  async isStored(fields: ClusterRecord): Promise<boolean> {
    const stored = await this.recordOf(fields.name);
    return JSON.stringify(stored) === JSON.stringify({ ...stored, ...fields });
  }

  /** Stores some fields of a cluster's record, unless another is writing it. */
  async amend(fields: ClusterRecord): Promise<void> {
    if (!(await this.isStored(fields))) await this.hold(fields, async () => {});
  }

  /** Does the work under the cluster's lease, or nothing if another holds that. */
  async hold(
    configured: ClusterRecord,
    work: (writer: ClusterWriter) => Promise<void>,
  ): Promise<void> {
    if (isLeased(await this.recordOf(configured.name))) return;
    const lease = await ClusterLease.take(this.store, configured);
    if (!lease) return;
    // A lease that cannot be renewed or released runs out.
    const renew = coalesced(() => lease.renew().catch(() => {}));
    const timer = setInterval(renew, leaseMs(lease.record) / 3).unref();
    try {
      await work(new ClusterWriter(lease, this.fleet, this.batches, this.departures));
    } catch (error) {
      if (!lease.lost.aborted) throw error;
    } finally {
      clearInterval(timer);
      await lease.release().catch(() => {});
    }
  }
}
