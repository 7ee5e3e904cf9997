import fc from 'fast-check';

type Container = Record<string, unknown>;
export type Path = string[];

const INHERITED = ['__proto__', 'constructor', 'toString', 'valueOf', 'hasOwnProperty'];

/** A placeholder for what `JSON.stringify` cannot write: a number that parses as infinite. */
const INFINITE = 1.234567e300;

const oddText = fc.oneof(
  fc.constantFrom(...INHERITED),
  fc.constantFrom('', ' ', '.', '/', '::', '[', '"', '-1', '\0', '\ud800', '\u001b[2J', '$&'),
  fc.constantFrom('9999-12-31T23:59:59-10:00', '2026-13-45', 'x'.repeat(5_000)),
  fc.string({ maxLength: 8 }),
);

const oddValue: fc.Arbitrary<unknown> = fc.oneof(
  oddText,
  fc.constantFrom<unknown>(null, true, false, 0, -1, 1e12, INFINITE, [], {}, [null], [[]], [{}]),
  fc.dictionary(fc.constantFrom(...INHERITED, 'length'), fc.constantFrom(1, null, {}, 'x')),
  fc.jsonValue({ maxDepth: 2 }),
);

export interface Mutation {
  place: number;
  kind: 'replace' | 'remove' | 'rename' | 'add' | 'wrap';
  key: string;
  value: unknown;
}

export const mutations: fc.Arbitrary<Mutation[]> = fc.array(
  fc.record({
    place: fc.noBias(fc.nat()),
    kind: fc.constantFrom('replace', 'replace', 'replace', 'remove', 'rename', 'add', 'wrap'),
    key: oddText,
    value: oddValue,
  }),
  { minLength: 1, maxLength: 6, size: 'max' },
);

function placesIn(value: unknown, path: Path = []): { parent: Container; path: Path }[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, member]) => [
    { parent: value as Container, path: [...path, key] },
    ...placesIn(member, [...path, key]),
  ]);
}

/** Plain assignment to `__proto__` would set the prototype, which no parser does. */
function put(parent: Container, key: string, value: unknown): void {
  Object.defineProperty(parent, key, {
    value,
    enumerable: true,
    writable: true,
    configurable: true,
  });
}

function copy<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** A copy with the mutations made, wherever `mayTouch` allows. */
export function mutated<T>(
  original: T,
  all: Mutation[],
  mayTouch: (path: Path) => boolean = () => true,
): T {
  const result = copy(original);
  const places = placesIn(result).filter(({ path }) => mayTouch(path));
  for (const { place, kind, key, value } of places.length ? all : []) {
    const { parent, path } = places[place % places.length];
    const name = path[path.length - 1];
    const old = Object.hasOwn(parent, name) ? parent[name] : null;
    if (kind === 'replace') put(parent, name, copy(value));
    if (kind === 'wrap') put(parent, name, [old]);
    if (kind === 'remove' || kind === 'rename') delete parent[name];
    if ((kind === 'add' || kind === 'rename') && !Array.isArray(parent))
      put(parent, key, kind === 'add' ? copy(value) : old);
  }
  return result;
}

export function toJson(value: unknown): string {
  return JSON.stringify(value).replaceAll(String(INFINITE), '1e999');
}

/** Drops, repeats, cuts and rewrites lines. */
export function mutatedLines(
  text: string,
  all: Mutation[],
  mayTouch: (line: string) => boolean = () => true,
): string {
  const lines = text.split('\n');
  const places = lines.flatMap((line, index) => (mayTouch(line) ? index : []));
  for (const { place, kind, key, value } of places.length ? all : []) {
    const index = places[place % places.length];
    const line = lines[index];
    const words = line.split(/([\w-]+)/);
    words[(place % words.length) | 1] = key;
    lines[index] = {
      replace: line.replace(/( = |: ).*/, (_, sign) => sign + toJson(value)),
      remove: '',
      rename: words.join(''),
      add: `${line}\n${lines[places[key.length % places.length]]}`,
      wrap: line.slice(0, place % (line.length + 1)),
    }[kind];
  }
  return lines.join('\n');
}
