/** What a page links or joins by, so it is never cut. */
const IDENTIFIERS = new Set([
  'id',
  'planId',
  'database',
  'url',
  'repo',
  'root',
  'workspace',
  'ref',
]);

/** Tried in turn, until an item fits. */
const CUTS = [
  { items: 50, characters: 4_000 },
  { items: 20, characters: 1_000 },
  { items: 8, characters: 400 },
  { items: 3, characters: 150 },
  { items: 1, characters: 60 },
];

export function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

function cutShort<T>(item: T, { items, characters }: (typeof CUTS)[number]): T {
  return JSON.parse(
    JSON.stringify(item, (key, value: unknown) => {
      if (Array.isArray(value)) return value.slice(0, items);
      if (typeof value !== 'string' || value.length <= characters || IDENTIFIERS.has(key))
        return value;
      // Half a command may do something else than the whole.
      return key === 'code' ? undefined : `${value.slice(0, characters)}…`;
    }),
  );
}

/** The item itself if it fits, else a copy whose long lists and texts are cut short. */
export function abridge<T>(item: T, mostBytes: number): T {
  let shown = item;
  for (const cut of CUTS) {
    if (bytesOf(shown) <= mostBytes) break;
    shown = cutShort(shown, cut);
  }
  return shown;
}
