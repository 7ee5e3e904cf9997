import { setTimeout as sleep } from 'node:timers/promises';

export interface Patience {
  /** Generous by default: it bounds a failure, and is no claim about speed. */
  timeoutMs?: number;
  intervalMs?: number;
}

/** Retries until `check` no longer throws. At the deadline, throws its last error. */
export async function eventually<T>(
  check: () => T | Promise<T>,
  { timeoutMs = 90_000, intervalMs = 100 }: Patience = {},
): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(intervalMs);
  }
}

/** How many milliseconds pass until `check` no longer throws. */
export async function delayUntil(check: () => unknown, patience?: Patience): Promise<number> {
  const startedAt = performance.now();
  await eventually(check, { intervalMs: 25, ...patience });
  return Math.round(performance.now() - startedAt);
}
