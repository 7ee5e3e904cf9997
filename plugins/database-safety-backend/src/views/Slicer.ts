import type { Slice } from '@database-safety/plugin-database-safety-common/internal';
import { abridge, bytesOf } from './abridge';

/** The most that one list takes of an overview. Those of one overview add up to under 190 kB. */
export interface Share {
  items: number;
  kilobytes: number;
}

const MOST_ITEM_KILOBYTES = 16;

/** Cuts the lists of one overview to size, and presents only what it keeps. */
export class Slicer {
  constructor(private readonly query: { inFull?: boolean; limit?: number }) {}

  item<T>(item: T, kilobytes = MOST_ITEM_KILOBYTES): T {
    return this.query.inFull ? item : abridge(item, kilobytes * 1_000);
  }

  slice<Raw, Item>(
    list: readonly Raw[],
    from: number | undefined,
    share: Share,
    present: (raw: Raw) => Item,
  ): Slice & { items: Item[] } {
    const limit = Math.min(share.items, this.query.limit ?? Infinity);
    // A list may have shrunk under a page that is open.
    const offset = (from ?? 0) < list.length ? (from ?? 0) : Math.max(list.length - limit, 0);
    const items: Item[] = [];
    let bytes = 0;
    let isAbridged: true | undefined;
    for (const raw of list.slice(offset, offset + limit)) {
      const whole = present(raw);
      const item = abridge(whole, Math.min(share.kilobytes, MOST_ITEM_KILOBYTES) * 1_000);
      // Measured as abridged, so that `inFull` gives the same items.
      bytes += bytesOf(item);
      if (items.length && bytes > share.kilobytes * 1_000) break;
      items.push(this.query.inFull ? whole : item);
      if (items.at(-1) !== whole) isAbridged = true;
    }
    return { items, offset, totalCount: list.length, isAbridged };
  }
}
