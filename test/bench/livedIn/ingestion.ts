import type { DatabasePage } from '@database-safety/plugin-database-safety-common';
import { eventually } from '../../lab/eventually.ts';
import type { Row } from '../Row.ts';
import { dumpOf } from './dumps.ts';
import { type LivedInPortal, PATIENCE } from './LivedInPortal.ts';
import { CLUSTERS } from './shape.ts';

/** Writes a dump, and returns a wait for the portal to have read it. */
export function replaceDump(
  portal: LivedInPortal,
  cluster: string,
  text: string,
  madeAt = new Date(),
): () => Promise<void> {
  portal.writeDump(cluster, text, madeAt);
  return () =>
    eventually(async () => {
      const { sources } = await portal.get<DatabasePage>('/databases?limit=1');
      const { observedAt = '' } = sources.find(({ name }) => name === cluster) ?? {};
      if (!(Math.abs(Date.parse(observedAt) - madeAt.getTime()) < 10))
        throw new Error(`The dump of ${cluster} was not read.`);
    }, PATIENCE);
}

export async function pauseRow(
  portal: LivedInPortal,
  during: string,
  work: () => Promise<unknown>,
): Promise<Row> {
  await portal.gauge.read('pause');
  await work();
  const figure = await portal.gauge.read('pause');
  return { work: `Longest pause: ${during}`, figure, unit: 'ms', target: { under: 100 } };
}

/** The largest cluster's dump arrives, and then again unchanged. */
export async function ingestion(portal: LivedInPortal): Promise<Row[]> {
  const dump = dumpOf(portal.shape, CLUSTERS[0]);
  const write = (): Promise<void> => replaceDump(portal, CLUSTERS[0], dump)();
  return [
    await pauseRow(portal, `a ${Math.round(dump.length / 1e6)} MB dump`, write),
    await pauseRow(portal, 'that dump written again, unchanged', write),
  ];
}
