import isEqual from 'fast-deep-equal';
import { InputError } from './InputError';
import { LIMITS } from './limits';

export type Json = Record<string, unknown>;

/** Stands in raw values for one that is sensitive or not known before the apply. */
export const HIDDEN = Symbol('hidden');

export function isRecord(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asRecord(value: unknown): Json {
  return isRecord(value) ? value : {};
}

export function asString(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** A repeatable block comes as a list, or a single one as an object. */
export function asList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return isRecord(value) ? [value] : [];
}

/** A record that any key can be written to, `__proto__` included. */
export function emptyRecord(): Json {
  return Object.create(null);
}

export function own(record: Json, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => (isRecord(inner) ? own(inner, key) : undefined), value);
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.nesting) {
    throw new InputError(`A value is nested deeper than the limit of ${LIMITS.nesting} levels.`);
  }
}

/** Copies a list or record, passing each member through `map`. */
export function mapMembers(
  container: unknown[] | Json,
  map: (member: unknown, key: string | number) => unknown,
): unknown {
  if (Array.isArray(container)) return container.map(map);
  const copy = emptyRecord();
  for (const key of Object.keys(container)) copy[key] = map(container[key], key);
  return copy;
}

/** Lays `top` over `base`. Where `top` is unset or hidden, `base` shows through. */
export function overlay(base: unknown, top: unknown, depth = 0): unknown {
  checkDepth(depth);
  if (top === undefined || top === null || top === HIDDEN) return base ?? top;
  if (!isRecord(base) || !isRecord(top)) return top;
  const merged = Object.assign(emptyRecord(), base);
  for (const key of Object.keys(top)) merged[key] = overlay(merged[key], top[key], depth + 1);
  return merged;
}

/** Parses JSON without the parser's error, which would quote the input. */
export function tryParseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

/** The index just past the string that opens at `start`, or -1 if it never closes. */
export function endOfString(source: string, start: number): number {
  for (let index = start + 1; index < source.length; index++) {
    if (source[index] === '\\') index++;
    else if (source[index] === '"') return index + 1;
  }
  return -1;
}

/** The paths of the leaves that differ. A list counts as one leaf. */
export function changedPaths(before: unknown, after: unknown, path: string[] = []): string[][] {
  if (!isRecord(before) && !isRecord(after)) return isEqual(before, after) ? [] : [path];
  const keys = new Set([before, after].flatMap(side => (isRecord(side) ? Object.keys(side) : [])));
  return [...keys].flatMap(key => changedPaths(at(before, key), at(after, key), [...path, key]));
}
