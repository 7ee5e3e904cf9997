import { ClusterError, isLeftOut, watchObjects } from '@database-safety/cluster-reader';
import { ageOf, isoTime, MINUTE, pause, SECOND } from '../support/time';
import { listStream } from './listStream';
import { isInStream, type StreamContext } from './StreamContext';
import { confirmMs } from './timing';

/** A server's cache can stall without a sign, so every kind is listed again now and then. */
const RELIST_MS = 30 * MINUTE;
/** How soon a role that leaves an optional kind out is tried again. */
const ASK_AGAIN_MS = 5 * MINUTE;
const FIRST_RETRY_MS = SECOND;
const LAST_RETRY_MS = 30 * SECOND;
/** Below the idle timeout of common load balancers. */
const SHORT_WATCH_MS = 30 * SECOND;
/** A bookmark this close to a watch's end may be its last word, and no sign that more would come. */
const CLOSING_MS = 10 * SECOND;

/** Keeps one kind current for a turn: lists it if need be, then watches it. */
export class StreamFollower {
  private readonly confirmMs: number;
  /**
   * A watch shows that it is current by ending on time, or by bookmarks, with which it can last the
   * whole turn. The first length is in use, until such a watch is cut or stays silent.
   */
  private readonly watchLengths: number[];
  private hasSeenBookmarks = false;
  private hasRead = false;

  constructor(private readonly context: StreamContext) {
    this.confirmMs = confirmMs(context.writer.record);
    this.watchLengths = [...new Set([this.confirmMs, Math.min(this.confirmMs, SHORT_WATCH_MS)])];
  }

  async follow(): Promise<void> {
    const { endsAt, signal, stream, target } = this.context;
    let retryMs = FIRST_RETRY_MS;
    while (endsAt - Date.now() > SECOND / 2 && !signal.aborted) {
      if (stream.refusedAt && target.kind.optional && ageOf(stream.refusedAt) < ASK_AGAIN_MS) {
        await this.pause(ASK_AGAIN_MS - ageOf(stream.refusedAt));
        continue;
      }
      try {
        await this.read();
        retryMs = FIRST_RETRY_MS;
      } catch (error) {
        if (!(error instanceof ClusterError)) throw error;
        if (signal.aborted) return;
        if (isLeftOut(target, error)) {
          await this.leaveOut();
          continue;
        }
        stream.refusedAt = undefined;
        const isExpired = error.status === 410;
        if (isExpired) stream.resourceVersion = undefined;
        else stream.problem = `${stream.kind}: ${error.message}`;
        this.context.onAnswer();
        await this.pause(
          error.retryAfterMs ?? (isExpired && retryMs === FIRST_RETRY_MS ? 0 : retryMs),
        );
        retryMs = Math.min(2 * retryMs, LAST_RETRY_MS, this.confirmMs);
      }
    }
  }

  private async read(): Promise<void> {
    const { stream, writer } = this.context;
    const mayHavePending = this.hasRead;
    this.hasRead = true;
    // Only a list proves that a kind which has failed can be read again.
    const isUnproven = stream.problem || stream.listing || !stream.resourceVersion;
    if (isUnproven || ageOf(stream.listedAt ?? '') > RELIST_MS) {
      // What an earlier read has left pending must be stored, or this list could not remove it.
      if (mayHavePending) await writer.flush();
      await listStream(this.context);
      this.context.onAnswer();
    }
    try {
      await this.watch();
    } catch (error) {
      const isCut = error instanceof ClusterError && !error.status;
      if (!isCut || this.watchLengths.length === 1) throw error;
      this.watchLengths.shift();
    }
  }

  private async watch(): Promise<void> {
    const { connection, endsAt, signal, stream, target, writer } = this.context;
    const startedAt = Date.now();
    // After a pause, a short first watch catches up and shows that the data is current again.
    const isBehind = ageOf(stream.observedAt ?? '') > this.confirmMs / 6 + SECOND;
    const lengthMs = isBehind ? SECOND : Math.min(this.watchLengths[0], endsAt - startedAt);
    const seconds = Math.max(1, Math.round(lengthMs / SECOND));
    const closesAt = startedAt + seconds * SECOND;
    const options = {
      resourceVersion: stream.resourceVersion ?? '',
      seconds,
      bookmarkWithinMs: this.confirmMs,
      signal,
    };
    await watchObjects(connection, target, options, ({ resourceVersion, key, object }) => {
      stream.resourceVersion = resourceVersion ?? stream.resourceVersion;
      this.context.onNews();
      if (key) {
        if (object) writer.put(object);
        else writer.remove(key);
        this.context.onChange(key);
        return;
      }
      // A change may be an old one that is replayed, so only a bookmark shows the watch to be current.
      stream.observedAt = isoTime();
      if (!this.hasSeenBookmarks && closesAt - Date.now() > CLOSING_MS) {
        this.hasSeenBookmarks = true;
        this.watchLengths.unshift(Infinity);
      }
    });
    if (Date.now() >= closesAt - SECOND / 2) {
      stream.observedAt = isoTime();
      this.context.onNews();
      return;
    }
    // A server that shuts down ends its watches cleanly too, and so may a proxy that limits them.
    if (this.watchLengths.length > 1) this.watchLengths.shift();
    await this.pause(SECOND / 2);
  }

  private async leaveOut(): Promise<void> {
    const { stream, writer } = this.context;
    // Pending objects are stored first, or they would stay behind.
    if (stream.resourceVersion || stream.listing) await writer.flush();
    Object.assign(stream, {
      listing: undefined,
      resourceVersion: undefined,
      observedAt: undefined,
    });
    await writer.removeAll(object => isInStream(stream, object), 'unread');
    Object.assign(stream, { refusedAt: isoTime(), problem: undefined });
    this.context.onAnswer();
  }

  private pause(ms: number): Promise<void> {
    const { endsAt, signal } = this.context;
    return pause(Math.min(ms, Math.max(endsAt - Date.now(), SECOND)), signal);
  }
}
