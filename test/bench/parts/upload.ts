import { setTimeout as sleep } from 'node:timers/promises';
import type { Estate } from '../estate/Estate.ts';
import { SERVICES } from '../estate/fleets.ts';
import { generateChanges, type PlanSize } from '../plans/generateChanges.ts';
import { jsonPlan } from '../plans/jsonPlan.ts';
import type { Row } from '../Row.ts';
import { latenciesDuring, percentile } from '../sampling.ts';

const LIMIT_BYTES = 32 * 2 ** 20;
/** Each comes within 2% of the limit. */
const PLANS: PlanSize[] = [
  { resources: 23_500, databases: 20 },
  { resources: 6_500, databases: 2_000 },
];
const UPLOADS = 3;
const IDLE_MS = 6_000;
/** A signed-in request is costly, and many more would load the backend by themselves. */
const INTERVAL_MS = 80;

/** What the largest upload does to requests for another plugin in the same process. */
export async function upload(estate: Estate): Promise<Row[]> {
  const portal = await estate.large();
  const others = (work: Promise<unknown>): Promise<number[]> =>
    latenciesDuring(work, INTERVAL_MS, () => portal.catalogEntity(SERVICES[0]));
  const rows: Row[] = [];
  for (const size of PLANS) {
    const plan = Buffer.from(jsonPlan(generateChanges(size)));
    if (plan.length < 0.98 * LIMIT_BYTES)
      throw new Error(`The plan has only ${plan.length} bytes.`);
    // Generating it blocked this process, and so the backend's log and our pooled connections.
    await sleep(500);
    await others(sleep(IDLE_MS / 4));
    // Idle comes first, as an upload leaves work behind, such as notifications.
    const idle = await others(sleep(IDLE_MS));
    const busy: number[] = [];
    for (let number = 0; number < UPLOADS; number++)
      busy.push(...(await others(portal.upload(plan, `root-${size.databases}`, `pr-${number}`))));
    rows.push({
      work: `Catalog requests during a 32 MB upload with ${size.databases.toLocaleString('en-US')} databases, p99`,
      figure: percentile(busy, 99),
      unit: 'ms',
      baseline: { name: 'idle', figure: percentile(idle, 99) },
      target: { plus: 100 },
    });
  }
  return rows;
}
