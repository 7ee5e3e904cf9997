import {
  ClusterError,
  type Connection,
  coverageOfTargets,
  discover,
  discoveryDigest,
  isUninstalled,
  type Target,
} from '@database-safety/cluster-reader';
import { collectedKinds } from '@database-safety/engine/internal';
import type { StreamRecord } from '../store/records';
import { isoTime, pause, SECOND } from '../support/time';
import type { ClusterWriter } from './ClusterWriter';
import { isInStream } from './StreamContext';
import { StreamFollower } from './StreamFollower';
import { confirmMs, TURN_MS } from './timing';

const BATCH_MS = 50;
/** How long a kind that is slow to give its first list can hold back the others. */
const FIRST_LISTS_MS = 10 * SECOND;
/** How long after the turn's end a list is cut. The next turn goes on from its last page. */
const OVERTIME_MS = 5 * SECOND;

/** For a cluster that used to be given as a dump. */
const NOT_A_DUMP = {
  readAt: undefined,
  dumpDigest: undefined,
  isPartial: undefined,
  gaps: undefined,
};

function isSameStream(stream: StreamRecord, { kind, namespace }: Target): boolean {
  return stream.kind === kind.key && stream.namespace === namespace;
}

function namesOf(targets: Target[]): string {
  return String(targets.map(({ kind, apiVersion }) => `${apiVersion} ${kind.key}`).sort());
}

/**
 * One turn at a cluster: discover its kinds, then follow each until the time is up or the kinds
 * change. It resumes from the stored record, so that any replica can take the next one.
 */
export class ClusterRun {
  /** Why the cluster did not even say which kinds it serves. */
  failure?: ClusterError;
  private readonly endsAt = Date.now() + TURN_MS;
  private readonly cut = new AbortController();
  private readonly signal: AbortSignal;
  private flushTimer?: NodeJS.Timeout;
  /** Each kind that becomes known has the whole cluster judged again, so they are written as one. */
  private awaited = new Set<StreamRecord>();
  private readonly followed = new Map<Target, StreamRecord>();

  constructor(
    private readonly connection: Connection,
    private readonly writer: ClusterWriter,
    taskSignal: AbortSignal,
  ) {
    this.signal = AbortSignal.any([taskSignal, writer.lost, this.cut.signal]);
  }

  async run(): Promise<void> {
    const overtime = setTimeout(() => this.cut.abort(), TURN_MS + OVERTIME_MS);
    let work: Promise<unknown>[] = [];
    try {
      // Taken first, so that a change during discovery is noticed.
      const digest = await discoveryDigest(this.connection, this.signal);
      await this.begin();
      const followers = [...this.followed].map(([target, stream]) => this.follow(target, stream));
      const kinds = this.untilKindsChange(digest);
      work = [...followers, kinds];
      await Promise.race([Promise.all(followers), kinds]);
    } catch (error) {
      if (!(error instanceof ClusterError)) throw error;
      if (!this.signal.aborted) {
        this.failure = error;
        this.writer.record.problem = error.message;
      }
    } finally {
      this.cut.abort();
      await Promise.allSettled(work);
      clearTimeout(overtime);
      clearTimeout(this.flushTimer);
    }
    await this.writer.flush();
  }

  private async begin(): Promise<void> {
    const { record } = this.writer;
    const targets = await discover(this.connection, record.namespaces, this.signal);
    const streams = targets.map(
      target =>
        record.streams?.find(stream => isSameStream(stream, target)) ?? {
          kind: target.kind.key,
          namespace: target.namespace,
        },
    );
    record.streams = [...streams, ...(await this.retire(streams))];
    targets.forEach((target, index) => this.followed.set(target, streams[index]));
    Object.assign(record, { ...NOT_A_DUMP, observedAt: isoTime(), problem: undefined });
    this.noteCoverage();
    await this.writer.flush();
    this.awaited = new Set(
      streams.filter(({ observedAt, problem, refusedAt }) => !observedAt && !problem && !refusedAt),
    );
    if (this.awaited.size) this.flushIn(Math.min(FIRST_LISTS_MS, confirmMs(record) / 3));
  }

  /** Drops what is no longer to be read, and returns the streams that have gone missing instead. */
  private async retire(current: StreamRecord[]): Promise<StreamRecord[]> {
    const missing: StreamRecord[] = [];
    for (const stream of this.writer.record.streams?.filter(one => !current.includes(one)) ?? []) {
      const kind = collectedKinds.find(({ key }) => key === stream.kind);
      const isNarrowed = current.some(one => one.kind === stream.kind);
      if (kind && !isNarrowed && !(await isUninstalled(this.connection, kind, this.signal))) {
        missing.push({
          ...stream,
          problem: `${stream.kind} is not served, although its CRD exists.`,
        });
      } else {
        await this.writer.removeAll(
          object => isInStream(stream, object) && !current.some(one => isInStream(one, object)),
          isNarrowed ? 'unread' : 'deleted',
        );
      }
    }
    return missing;
  }

  /** Confirms now and then, with one request, that the cluster serves no other kinds. */
  private async untilKindsChange(firstDigest: string): Promise<void> {
    const { connection, signal } = this;
    const { record } = this.writer;
    for (let known = firstDigest; ;) {
      await pause((confirmMs(record) * 2) / 3, signal);
      const isKindMissing = record.streams?.length !== this.followed.size;
      if (signal.aborted || isKindMissing) return;
      const digest = await discoveryDigest(connection, signal);
      if (digest !== known) {
        const targets = await discover(connection, record.namespaces, signal);
        if (namesOf(targets) !== namesOf([...this.followed.keys()])) return;
        known = digest;
      }
      record.observedAt = isoTime();
      this.flushSoon();
    }
  }

  private follow(target: Target, stream: StreamRecord): Promise<void> {
    const { connection, endsAt, signal, writer } = this;
    const isOfDefinitions = target.kind.kind === 'CustomResourceDefinition';
    return new StreamFollower({
      connection,
      endsAt,
      signal,
      stream,
      target,
      writer,
      onNews: () => this.flushSoon(),
      onAnswer: () => this.noteAnswer(stream),
      onChange: key => {
        if (
          isOfDefinitions &&
          collectedKinds.some(({ plural, group }) => key.endsWith(`/${plural}.${group}`))
        ) {
          this.rediscoverSoon();
        }
      },
    }).follow();
  }

  private noteCoverage(): void {
    const targets = [...this.followed.keys()];
    const leftOut = targets.filter(target => this.followed.get(target)?.refusedAt);
    this.writer.record.coverage = coverageOfTargets(targets, leftOut);
  }

  private rediscoverSoon(): void {
    setTimeout(() => this.cut.abort(), SECOND / 2).unref();
  }

  private noteAnswer(stream: StreamRecord): void {
    this.noteCoverage();
    if (this.awaited.delete(stream) && !this.awaited.size) this.flushIn(0);
    else this.flushSoon();
  }

  private flushSoon(): void {
    if (!this.flushTimer) this.flushIn(BATCH_MS);
  }

  /** What a failed write leaves pending goes out with the next one, or fails the turn at its end. */
  private flushIn(ms: number): void {
    clearTimeout(this.flushTimer);
    this.flushTimer = setTimeout(() => {
      this.flushTimer = undefined;
      this.writer.flush().catch(() => this.cut.abort());
    }, ms);
  }
}
