import { setTimeout } from 'node:timers/promises';

export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Times are stored as text in this one form, so that they compare in SQL and in code alike. */
export function isoTime(epochMs: number = Date.now()): string {
  return new Date(epochMs).toISOString();
}

export function ageOf(time: string): number {
  return Date.now() - Date.parse(time);
}

/** Waits, but no longer than until the signal is aborted. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return setTimeout(ms, undefined, { signal }).catch(() => {});
}

/** Fails if the work takes longer. The work itself goes on. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T> {
  const done = new AbortController();
  const late = setTimeout(ms, undefined, { signal: done.signal, ref: false }).then(() => {
    throw new Error(`No answer came within ${ms} ms`);
  });
  return Promise.race([work, late]).finally(() => done.abort());
}
