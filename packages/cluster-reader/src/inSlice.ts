import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 10;

let slice: { startedAt: number; ended: Promise<void> } | undefined;

/** Does a short piece of work. All responses share one slice of each round of the event loop. */
export async function inSlice<T>(work: () => T): Promise<T> {
  while (slice && performance.now() - slice.startedAt > SLICE_MS) await slice.ended;
  slice ??= {
    startedAt: performance.now(),
    ended: setImmediate().then(() => {
      slice = undefined;
    }),
  };
  return work();
}
