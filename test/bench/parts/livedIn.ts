import { ingestion } from '../livedIn/ingestion.ts';
import { LivedInPortal } from '../livedIn/LivedInPortal.ts';
import { busyRoot, hugePlan, pageSizes, restarts, waits } from '../livedIn/measures.ts';
import { LARGER, SMALLER } from '../livedIn/shape.ts';
import type { Row } from '../Row.ts';

/** An estate with a history of backups and thousands of pending plans, at two sizes. */
export async function livedIn(): Promise<Row[]> {
  const [smaller, larger] = [new LivedInPortal(SMALLER), new LivedInPortal(LARGER)];
  try {
    await smaller.start();
    await ingestion(smaller);
    await smaller.uploadPlans();
    await larger.start();
    const rows = await ingestion(larger);
    await larger.uploadPlans();
    rows.push(...(await restarts(smaller, larger)));
    await smaller.stop();
    for (const measure of [pageSizes, waits, busyRoot, hugePlan])
      rows.push(...(await measure(larger)));
    return rows;
  } finally {
    await smaller.stop();
    await larger.stop();
  }
}
