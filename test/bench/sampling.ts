import { setTimeout as sleep } from 'node:timers/promises';

/** By nearest rank, so that the result is always a value that was measured. */
export function percentile(values: number[], percent: number): number {
  return values.toSorted((one, other) => one - other)[
    Math.ceil((values.length * percent) / 100) - 1
  ];
}

export function median(values: number[]): number {
  return percentile(values, 50);
}

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Takes turns, with a different one first each round, so that noise falls on all alike. */
export async function interleaved<Name extends string, Sample>(
  rounds: number,
  probes: Record<Name, (round: number) => Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(probes) as Name[];
  const samples = {} as Record<Name, Sample[]>;
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length];
      (samples[name] ??= []).push(await probes[name](round));
    }
  }
  return samples;
}

/** Starts a probe at every tick, however many are still out: waiting for one would hide a stall. */
export async function steadily<Sample>(
  intervalMs: number,
  goesOn: (tick: number) => boolean,
  probe: (tick: number) => Promise<Sample>,
): Promise<Sample[]> {
  const samples: Promise<Sample>[] = [];
  for (let tick = 0; goesOn(tick); tick++) {
    samples.push(probe(tick));
    // A failure is thrown at the end.
    samples[tick].catch(() => {});
    await sleep(intervalMs);
  }
  return Promise.all(samples);
}

/** How long each of a steady stream of requests takes, for as long as some work lasts. */
export async function latenciesDuring(
  work: Promise<unknown>,
  intervalMs: number,
  ask: (tick: number) => Promise<unknown>,
): Promise<number[]> {
  let isDone = false;
  const [latencies] = await Promise.all([
    steadily(
      intervalMs,
      () => !isDone,
      tick => timed(() => ask(tick)),
    ),
    work.finally(() => (isDone = true)),
  ]);
  return latencies;
}
