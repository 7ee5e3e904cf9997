import { type Database, type KubeObject, objectKey } from '@database-safety/engine/internal';
import type { Fleet } from '../fleet/Fleet';
import { gravestoneOf } from '../fleet/gravestone';
import { objectFactKey } from '../fleet/Mirror';
import type { ClusterRecord, Fact } from '../store/records';
import { coalesced, paced } from '../support/pacing';
import type { SerialQueue } from '../support/SerialQueue';
import type { ClusterLease } from './ClusterLease';

/** Every other write waits for one of these. */
const OBJECTS_PER_WRITE = 4_000;

/** An object to store, or why it goes: it was deleted, or it is only no longer read. */
type Pending = KubeObject | 'deleted' | 'unread';

/** Only a policy shows that: a controller also takes its finalizer off after deleting the data. */
function isRetained({ ifDeleted, policy }: Database): boolean {
  return ifDeleted === 'kept' && (policy?.value === 'retain' || policy?.value === 'orphan');
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What a cluster's record says between the batches of one change. */
function halfWritten(before: ClusterRecord, after: ClusterRecord | undefined): ClusterRecord {
  if (!after) return { name: before.name };
  // A watch from the old version ends at the same objects, but a dump is good only as a whole.
  return after.streams || !before.observedAt
    ? before
    : { ...before, dumpDigest: undefined, isPartial: true, problem: 'Its dump is being stored.' };
}

/** Collects changes to one cluster, and writes those that are news together with its record. */
export class ClusterWriter {
  readonly record: ClusterRecord;
  /** Aborted once another replica has the cluster. */
  readonly lost: AbortSignal;
  /** Writes everything that was noted before the call. */
  readonly flush = coalesced(() => this.write(structuredClone(this.record)));
  private pending = new Map<string, Pending>();

  constructor(
    private readonly lease: ClusterLease,
    private readonly fleet: Fleet,
    private readonly batches: SerialQueue,
  ) {
    this.record = structuredClone(lease.record);
    this.lost = lease.lost;
  }

  get pendingCount(): number {
    return this.pending.size;
  }

  put(object: KubeObject): void {
    this.pending.set(objectKey(object), object);
  }

  remove(key: string, why: 'deleted' | 'unread' = 'deleted'): void {
    this.pending.set(key, why);
  }

  /** The keys of the stored objects in a scope. What is pending is not among them. */
  async storedKeys(isInScope: (object: KubeObject) => boolean): Promise<Set<string>> {
    const { live } = await this.fleet.stored();
    const keys = new Set<string>();
    await paced(live.objects(this.record.name), object => {
      if (isInScope(object)) keys.add(objectKey(object));
    });
    return keys;
  }

  async removeAll(
    isInScope: (object: KubeObject) => boolean,
    why: 'deleted' | 'unread',
  ): Promise<void> {
    await paced(await this.storedKeys(isInScope), key => this.remove(key, why));
  }

  /** Takes a full listing: what is stored and in its scope, but not in it, was deleted. */
  async replace(
    objects: Iterable<KubeObject>,
    isInScope: (object: KubeObject) => boolean,
  ): Promise<void> {
    const unseen = await this.storedKeys(isInScope);
    await paced(objects, object => {
      unseen.delete(objectKey(object));
      this.put(object);
    });
    await paced(unseen, key => this.remove(key));
  }

  /** Forgets the whole cluster. */
  async drop(): Promise<void> {
    await this.removeAll(() => true, 'unread');
    await this.write(undefined);
  }

  /** The record holds resource versions, so it goes with the last of the objects taken with it. */
  private async write(record: ClusterRecord | undefined): Promise<void> {
    const { pending, lease } = this;
    this.pending = new Map();
    try {
      const changes = await this.changesOf(pending);
      if (!changes.length && isSame(record, lease.record)) return;
      do {
        const facts = changes.splice(0, OBJECTS_PER_WRITE).flat();
        await this.batches.add(async () => {
          await lease.write(facts, changes.length ? halfWritten(lease.record, record) : record);
          await this.fleet.stored();
        });
      } while (changes.length);
    } catch (error) {
      for (const [key, newer] of this.pending) pending.set(key, newer);
      this.pending = pending;
      throw error;
    }
  }

  /** The facts of each object that is news. Removals come last, so a move never shows as a loss. */
  private async changesOf(pending: Map<string, Pending>): Promise<Fact[][]> {
    const cluster = this.record.name;
    const { live } = await this.fleet.stored();
    const changes: Fact[][] = [];
    const gone: string[] = [];
    await paced(pending, ([key, object]) => {
      const stored = live.object(cluster, key);
      if (typeof object === 'string') {
        if (stored) gone.push(key);
      } else if (!stored || !isSame(stored, object)) {
        const body = { cluster, object };
        changes.push([{ collection: 'object', key: objectFactKey(cluster, key), body }]);
      }
    });
    if (!gone.length) return changes;
    // A gravestone tells what was known to survive, which takes a judgment.
    const { databases } = await this.fleet.current();
    await paced(gone, key => {
      const fact: Fact = { collection: 'object', key: objectFactKey(cluster, key) };
      const entry =
        pending.get(key) === 'deleted' ? databases.entry(`${cluster}/${key}`) : undefined;
      changes.push(
        entry?.rank === 'live' && !isRetained(entry.database)
          ? [fact, gravestoneOf(entry, 'Its object was deleted')]
          : [fact],
      );
    });
    return changes;
  }
}
