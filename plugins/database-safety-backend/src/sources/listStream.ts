import { ClusterError, listPage, type Page } from '@database-safety/cluster-reader';
import { objectKey } from '@database-safety/engine/internal';
import type { Listing } from '../store/records';
import { paced } from '../support/pacing';
import { isoTime } from '../support/time';
import { isInStream, type StreamContext } from './StreamContext';

/** How far the reading may run ahead of the writing. */
const MOST_PENDING = 2_000;

/** The stored objects that the list has not shown so far. */
async function unseenKeys({ stream, writer }: StreamContext): Promise<Set<string>> {
  const { greatestKey = '', skipped = [] } = stream.listing ?? {};
  const keys = await writer.storedKeys(
    object => isInStream(stream, object) && objectKey(object) > greatestKey,
  );
  for (const key of skipped) keys.add(key);
  return keys;
}

async function nextPage({ connection, signal, stream, target }: StreamContext): Promise<Page> {
  try {
    return await listPage(connection, target, { next: stream.listing?.next, signal });
  } catch (error) {
    // The server has no use for the token, so the next try starts over.
    if (error instanceof ClusterError && [400, 410].includes(error.status ?? 0))
      stream.listing = undefined;
    throw error;
  }
}

/**
 * Lists a kind, from where its record says that an earlier list stopped. Only the last page removes
 * anything, or makes the kind count as read.
 */
export async function listStream(context: StreamContext): Promise<void> {
  const { stream, writer } = context;
  // An older release finishes a list without clearing this.
  if (stream.listing && stream.listing.startedAt <= (stream.listedAt ?? ''))
    stream.listing = undefined;
  const unseen = await unseenKeys(context);
  const startedAt = stream.listing?.startedAt ?? isoTime();
  for (;;) {
    const page = await nextPage(context);
    const earlier: Partial<Listing> = stream.listing ?? {};
    // The first page's: later ones are from a newer state if their token had expired.
    const { resourceVersion = page.resourceVersion, count = 0 } = earlier;
    let { greatestKey = '' } = earlier;
    for (const object of page.objects) {
      const key = objectKey(object);
      unseen.delete(key);
      if (key > greatestKey) greatestKey = key;
      writer.put(object);
    }
    if (!page.next) {
      // Should this be cut short, what is left is listed again rather than resumed.
      Object.assign(stream, { listing: undefined, resourceVersion: undefined });
      await paced(unseen, key => writer.remove(key));
      Object.assign(stream, {
        resourceVersion,
        listedAt: startedAt,
        observedAt: startedAt,
        problem: undefined,
        refusedAt: undefined,
      });
      return;
    }
    const skipped: string[] = [];
    for (const key of unseen) if (key <= greatestKey) skipped.push(key);
    stream.problem = undefined;
    stream.listing = {
      next: page.next,
      startedAt,
      resourceVersion,
      count: count + page.count,
      remaining: page.remaining,
      greatestKey,
      skipped,
    };
    if (writer.pendingCount >= MOST_PENDING) await writer.flush();
    else context.onNews();
  }
}
