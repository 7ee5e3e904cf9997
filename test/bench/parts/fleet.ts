import { changeOne } from '../estate/change.ts';
import type { Estate } from '../estate/Estate.ts';
import type { Portal } from '../estate/Portal.ts';
import type { Row } from '../Row.ts';
import { interleaved, median, timed } from '../sampling.ts';

/** Each fills a page in either fleet. */
const QUERIES = [
  'q=tenant+postgres&sort=name',
  'risk=any&sort=risks&order=desc',
  'owner=platform&ifDeleted=lost&sort=lastBackup',
];
const ROUNDS = 40;
const ROUNDS_WITH_CHANGE = 15;

async function page(portal: Portal, query: string): Promise<void> {
  const { items } = await portal.page(query);
  if (items.length !== 50) throw new Error(`${query} gave ${items.length} databases.`);
}

/** A page of the fleet. Of several queries, the one that scales worst is reported. */
export async function fleet(estate: Estate): Promise<Row[]> {
  const [large, small, kube] = [await estate.large(), await estate.small(), await estate.kube()];
  async function worst(
    work: string,
    rounds: number,
    prepare?: (portal: Portal) => Promise<void>,
  ): Promise<Row> {
    const medians = [];
    for (const query of QUERIES) {
      const probe = (portal: Portal) => async (): Promise<number> => {
        await prepare?.(portal);
        return timed(() => page(portal, query));
      };
      const samples = await interleaved(rounds, { small: probe(small), large: probe(large) });
      medians.push({ small: median(samples.small), large: median(samples.large) });
    }
    const [top] = medians.sort((one, other) => other.large / other.small - one.large / one.small);
    return {
      work,
      figure: top.large,
      unit: 'ms',
      baseline: { name: '1,000 databases', figure: top.small },
      target: { times: 2 },
    };
  }
  return [
    await worst('Fleet page, filtered and sorted, 10,000 databases', ROUNDS),
    await worst('The same just after a change', ROUNDS_WITH_CHANGE, async portal =>
      (await changeOne(kube, portal))(),
    ),
  ];
}
