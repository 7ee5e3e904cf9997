import { setTimeout as sleep } from 'node:timers/promises';
import { changeOne } from '../estate/change.ts';
import type { Estate } from '../estate/Estate.ts';
import type { Portal } from '../estate/Portal.ts';
import type { Row } from '../Row.ts';
import { interleaved, median, percentile, steadily, timed } from '../sampling.ts';

/** Together longer than a collector's turn, so that the gap between two turns is met. */
const CHANGES = 100;
const INTERVAL_MS = 320;
const CPU_ROUNDS = 30;
/** Long enough for a change to be taken in. */
const CPU_WINDOW_MS = 150;

/** How soon a change to one database shows, and what it costs the backend. */
export async function change(estate: Estate): Promise<Row[]> {
  const [large, small, kube] = [await estate.large(), await estate.small(), await estate.kube()];
  const delays = await steadily(
    INTERVAL_MS,
    tick => tick < CHANGES,
    async () => {
      // The same work for both, so that neither is better compiled when their CPU is compared.
      await changeOne(kube, small);
      return timed(async () => (await changeOne(kube, large))());
    },
  );

  const cpuOf = (portal: Portal) => async (): Promise<number> => {
    const before = await portal.gauge.read('cpu');
    const untilShown = await changeOne(kube, portal);
    await sleep(CPU_WINDOW_MS);
    await untilShown();
    return (await portal.gauge.read('cpu')) - before;
  };
  const cpu = await interleaved(CPU_ROUNDS, { small: cpuOf(small), large: cpuOf(large) });
  return [
    {
      work: 'One change among 10,000 shows, p95',
      figure: percentile(delays, 95),
      unit: 'ms',
      target: { under: 2_000 },
    },
    {
      work: 'Backend CPU for that change and one view',
      figure: median(cpu.large),
      unit: 'ms',
      baseline: { name: 'among 1,000', figure: median(cpu.small) },
      target: { times: 1.2 },
    },
  ];
}
