/** Groups items under each of their keys. */
export function indexBy<T>(items: Iterable<T>, keysOf: (item: T) => string[]): Map<string, T[]> {
  const index = new Map<string, T[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = index.get(key);
      if (group) group.push(item);
      else index.set(key, [item]);
    }
  }
  return index;
}

/** Keeps the first item of each key. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => string): T[] {
  const first = new Map<string, T>();
  for (const item of items) {
    const key = keyOf(item);
    if (!first.has(key)) first.set(key, item);
  }
  return [...first.values()];
}

export function present<T>(items: (T | undefined | null | false | '')[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}

export function latest(times: (string | undefined)[]): string | undefined {
  return times.reduce((last, time) => (time && time > (last ?? '') ? time : last), undefined);
}

export function earliest(times: (string | undefined)[]): string | undefined {
  return present(times).sort().at(0);
}
