import type { Steps } from '@database-safety/engine/internal';
import { inSlices, Slices } from '../support/pacing';
import { SerialQueue } from '../support/SerialQueue';
import { contributorsBehind, type Concern, rootsBehind } from './concerns';
import { isPlan } from './contributors';
import type { Basis } from './dependencies';
import type { JudgedState } from './JudgedState';

/** Decides when each judgment is made. The state changes only while it holds its lock. */
export class Rejudger {
  private readonly lock = new SerialQueue();
  private readonly running = new Map<string, Promise<unknown>>();

  constructor(private readonly state: JudgedState) {}

  /** Lets `load` change the records, and then makes the judgments that everyone waits for. */
  catchUp(load: () => Promise<void>): Promise<void> {
    return this.lock.add(async () => {
      await load();
      await inSlices(this.judgePressing());
    });
  }

  /** Makes the deferred judgments behind a concern or, without one, all of them. */
  async refresh(concern?: Concern): Promise<void> {
    if (!this.state.backlog.deferred.size) return;
    const keys = concern && contributorsBehind(this.state, concern);
    // Plans come last, as they read what the roots hold.
    for (const isPlanPass of [false, true]) {
      const candidates = [...(keys ?? this.state.backlog.deferred.keys())];
      await this.judgeDeferred(candidates.filter(key => isPlan(key) === isPlanPass));
    }
  }

  /** Runs a judgment that adds nothing to the fleet, such as that of a plan before it is stored. */
  async judge<Result extends { basis: Basis }>(start: () => Steps<Result>): Promise<Result> {
    const result = await this.interruptibly(start, new Slices());
    const roots = rootsBehind(this.state, result.basis);
    if (!roots.some(key => this.state.backlog.deferred.has(key))) return result;
    await this.judgeDeferred(roots);
    return this.interruptibly(start, new Slices());
  }

  private *judgePressing(): Steps {
    const { state } = this;
    yield* state.spreadChanges();
    for (const isPlanPass of [false, true]) {
      for (const key of state.backlog.pressing.keys()) {
        if (isPlan(key) !== isPlanPass) continue;
        yield* (yield* state.judgeContributor(key)).enter();
        yield;
      }
    }
    yield* state.settle();
  }

  private async judgeDeferred(keys: string[]): Promise<void> {
    const { state, running } = this;
    const slices = new Slices();
    for (const key of keys) {
      if (!state.backlog.deferred.has(key)) continue;
      const work =
        running.get(key) ??
        this.interruptibly(() => state.judgeContributor(key), slices, {
          key,
          *enter(judged) {
            const isQuiet = state.backlog.deferred.get(key) === 'aged';
            yield* judged.enter();
            yield* state.settle(isQuiet);
          },
        }).finally(() => running.delete(key));
      running.set(key, work);
      await work;
      if (slices.isOver) await slices.next();
    }
  }

  /**
   * Holds the lock for a slice at a time, so that a long judgment holds up no request. If what it
   * read has changed by its end, it is made again with the lock held throughout.
   */
  private async interruptibly<Result extends { basis: Basis }>(
    start: () => Steps<Result>,
    slices: Slices,
    contribution?: { key: string; enter(result: Result): Steps },
  ): Promise<Result> {
    const { backlog } = this.state;
    const changes = new Set<string>();
    const isOutdated = ({ basis: { leads, details } }: Result): boolean =>
      backlog !== this.state.backlog ||
      (changes.size > 0 &&
        [contribution?.key ?? '', ...leads, ...details].some(key => changes.has(key)));
    const unwatch = backlog.watch(changes);
    const steps = start();
    try {
      for (; ; await slices.next()) {
        const result = await this.lock.add(async () => {
          const step = slices.advance(steps);
          if (!step.done) return undefined;
          const current = isOutdated(step.value) ? await inSlices(start()) : step.value;
          if (contribution) await inSlices(contribution.enter(current));
          return current;
        });
        if (result) return result;
      }
    } finally {
      unwatch();
    }
  }
}
