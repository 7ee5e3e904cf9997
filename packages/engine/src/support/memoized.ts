const MOST_REMEMBERED = 20_000;

/** Remembers the results of a pure function. It starts afresh rather than grow without bound. */
export function memoized<T>(compute: (key: string) => T): (key: string) => T {
  const results = new Map<string, T>();
  return key => {
    let result = results.get(key);
    if (result === undefined) {
      if (results.size >= MOST_REMEMBERED) results.clear();
      result = compute(key);
      results.set(key, result);
    }
    return result;
  };
}
