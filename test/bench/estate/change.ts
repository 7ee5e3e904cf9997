import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeCluster } from '../../lab/KubeCluster.ts';
import { clusterNames, DATABASES_OF_A_SERVICE, databaseName, SERVICES } from './fleets.ts';
import { CNPG } from './objects.ts';
import type { Portal } from './Portal.ts';

const POLL_MS = 20;
const MOST_POLLS = 1_500;

let changes = 0;

/** Gives one database a version that none has had. Returns a wait for its entity to show it. */
export async function changeOne(kube: KubeCluster, portal: Portal): Promise<() => Promise<void>> {
  const number = ++changes;
  const [cluster, service] = [
    number % DATABASES_OF_A_SERVICE,
    Math.floor(number / DATABASES_OF_A_SERVICE) % SERVICES.length,
  ];
  const version = `16.${100 + number}`;
  await kube.admin.apply({
    apiVersion: CNPG,
    kind: 'Cluster',
    metadata: {
      name: databaseName(cluster, service),
      namespace: clusterNames(portal.size)[cluster],
    },
    spec: { imageName: `postgresql:${version}` },
  });
  return async () => {
    for (let poll = 0; poll < MOST_POLLS; poll++) {
      const { databases } = await portal.report(SERVICES[service]);
      if (databases.some(database => database.version === version)) return;
      await sleep(POLL_MS);
    }
    throw new Error(`Version ${version} never showed.`);
  };
}
