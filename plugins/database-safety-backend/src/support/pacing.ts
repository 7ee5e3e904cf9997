import { mapInSteps, type Steps } from '@database-safety/engine/internal';
import { setImmediate } from 'node:timers/promises';

// The plugin shares its process with the whole portal, so long work is done in slices.

/** A request takes several turns of the event loop, and waits for one slice at each. */
const SLICE_MS = 4;

/** One loop's share of the event loop. */
export class Slices {
  private startedAt = performance.now();

  get isOver(): boolean {
    return performance.now() - this.startedAt > SLICE_MS;
  }

  async next(): Promise<void> {
    await setImmediate();
    this.startedAt = performance.now();
  }

  /** Takes steps until they end, or the slice does. */
  advance<Result>(steps: Steps<Result>): IteratorResult<void, Result> {
    let step = steps.next();
    while (!step.done && !this.isOver) step = steps.next();
    return step;
  }
}

export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  const slices = new Slices();
  for (;;) {
    const step = slices.advance(steps);
    if (step.done) return step.value;
    await slices.next();
  }
}

export async function paced<T>(items: Iterable<T>, work: (item: T) => void): Promise<void> {
  await inSlices(mapInSteps(items, work));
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
