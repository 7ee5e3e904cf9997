import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 10;

/** Works through items in slices, as the plugin shares its process with the whole portal. */
export async function paced<T>(items: Iterable<T>, work: (item: T) => void): Promise<void> {
  let sliceStart = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - sliceStart > SLICE_MS) {
      await setImmediate();
      sliceStart = performance.now();
    }
  }
}

/**
 * Runs `work` one call at a time. A caller gets a run that starts after its call, and shares it
 * with everyone else who is waiting.
 */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> = Promise.resolve();
  let next: Promise<void> | undefined;
  return () => {
    next ??= running
      .catch(() => {})
      .then(() => {
        next = undefined;
        return work();
      });
    running = next;
    return next;
  };
}
