import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import { isRecord } from './json';
import { memoized } from './memoized';

export function digest(content: string): string {
  return bytesToHex(sha256(utf8ToBytes(content)));
}

export function shortDigest(content: string): string {
  return digest(content).slice(0, 16);
}

const digestOfLabel = memoized(shortDigest);

/**
 * Labels and tags may hold secrets, so they are kept as digests of `key` and of `key=value`.
 * That is enough to match a selector against.
 */
export function labelDigest(key: string, value?: string): string {
  return digestOfLabel(value === undefined ? key : `${key}=${value}`);
}

export function digestLabels(labels: unknown): string[] | undefined {
  if (!isRecord(labels)) return undefined;
  const digests = Object.entries(labels).flatMap(([key, value]) =>
    ['string', 'number', 'boolean'].includes(typeof value)
      ? [labelDigest(key), labelDigest(key, String(value))]
      : [],
  );
  return digests.length ? digests.sort() : undefined;
}
