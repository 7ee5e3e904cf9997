import { setTimeout as sleep } from 'node:timers/promises';
import type { Estate } from '../estate/Estate.ts';
import { DATABASES_OF_A_SERVICE, SERVICES } from '../estate/fleets.ts';
import type { Portal } from '../estate/Portal.ts';
import type { Row } from '../Row.ts';
import { interleaved, median, timed } from '../sampling.ts';

/** Outlasts the plugin's memory of a user's permissions and of an entity's last check. */
const PAUSE_MS = 10_200;
const PAUSES = 3;
const PLUGIN_VIEWS = 5;
const WARM_UP_ROUNDS = 200;

async function view(portal: Portal, service: string): Promise<void> {
  const { databases } = await portal.report(service);
  if (databases.length !== DATABASES_OF_A_SERVICE)
    throw new Error(`${service} shows ${databases.length} databases.`);
}

/** An entity's report, beside the Kubernetes plugin's view of it. */
export async function entity(estate: Estate): Promise<Row[]> {
  const [large, small] = [await estate.large(), await estate.small()];
  const entities = await Promise.all(SERVICES.map(service => small.catalogEntity(service)));
  const kubernetesView = async (at: number): Promise<void> => {
    const { items } = await small.kubernetesView(SERVICES[at], entities[at]);
    if (items.length !== small.size.clusters || items.some(({ errors }) => errors.length))
      throw new Error(`The Kubernetes plugin failed: ${JSON.stringify(items).slice(0, 500)}`);
  };
  const both = (serviceAt: (round: number) => number) => ({
    small: (round: number) => timed(() => view(small, SERVICES[serviceAt(round)])),
    large: (round: number) => timed(() => view(large, SERVICES[serviceAt(round)])),
  });

  // Both processes have then compiled the same code, although the large one has been viewed before.
  await interleaved(
    WARM_UP_ROUNDS,
    both(round => round % SERVICES.length),
  );
  await interleaved(PLUGIN_VIEWS, { kubernetesView });
  const rounds = [];
  for (let pause = 0; pause < PAUSES; pause++) {
    await sleep(PAUSE_MS);
    rounds.push({
      cold: await interleaved(
        1,
        both(() => 0),
      ),
      first: await interleaved(
        SERVICES.length - 1,
        both(round => round + 1),
      ),
      again: await interleaved(
        SERVICES.length,
        both(round => round),
      ),
      // Apart from ours, which would otherwise pay for closing its connections.
      ...(await interleaved(PLUGIN_VIEWS, {
        plugin: round => timed(() => kubernetesView(pause * PLUGIN_VIEWS + round)),
      })),
    });
  }

  const plugin = {
    name: 'the Kubernetes plugin',
    figure: median(rounds.flatMap(round => round.plugin)),
  };
  const cases = [
    ['cold', 'user and entity both new'],
    ['first', 'entity new'],
    ['again', 'seen within 10 s'],
  ] as const;
  const rows: Row[] = [];
  for (const [name, label] of cases) {
    const figure = median(rounds.flatMap(round => round[name].small));
    rows.push(
      {
        work: `Entity view, 5 clusters: ${label}`,
        figure,
        unit: 'ms',
        baseline: plugin,
        target: { times: 0.1 },
      },
      {
        work: 'The same with 20 clusters and 10,000 databases',
        figure: median(rounds.flatMap(round => round[name].large)),
        unit: 'ms',
        baseline: { name: '5 clusters', figure },
        target: { times: 1.2 },
      },
    );
  }
  return rows;
}
