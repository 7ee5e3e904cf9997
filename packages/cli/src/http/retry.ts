import { setTimeout as sleep } from 'node:timers/promises';
import { RequestError } from './RequestError';

const FIRST_DELAY_MS = 500;
const MAX_DELAY_MS = 8_000;
const MAX_ATTEMPTS = 6;

/** Repeats an attempt that failed for a passing cause, for at most `timeoutMs` in all. */
export async function withRetries<T>(
  attempt: (signal: AbortSignal) => Promise<T>,
  timeoutMs: number,
  onRetry: (error: RequestError) => void,
): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (let attempts = 1; ; attempts++) {
    try {
      // Half, so that a connection that hangs leaves time for another.
      const limit = Math.min(timeoutMs / 2, deadline - Date.now());
      return await attempt(AbortSignal.timeout(Math.max(Math.ceil(limit), 1)));
    } catch (error) {
      if (!(error instanceof RequestError) || !error.isTransient) throw error;
      const backoff = Math.min(FIRST_DELAY_MS * 2 ** (attempts - 1), MAX_DELAY_MS);
      // Jitter keeps the jobs of one matrix from returning together.
      const delay = (error.retryAfterMs ?? 0) + backoff * (0.5 + Math.random() / 2);
      const isSpent = attempts >= MAX_ATTEMPTS && error.retryAfterMs === undefined;
      if (isSpent || Date.now() + delay >= deadline) throw error;
      onRetry(error);
      await sleep(delay);
    }
  }
}
