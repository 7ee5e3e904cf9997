import { eventually } from '../../lab/eventually.ts';
import type { Manifest } from '../../lab/KubeClient.ts';
import type { KubeCluster } from '../../lab/KubeCluster.ts';
import { namespace } from '../../lab/manifests.ts';
import { randomUuid, seededRandom } from '../seededRandom.ts';
import { clusterNames, type FleetSize } from './fleets.ts';
import { CNPG, fleetObjects } from './objects.ts';

/** The most that etcd takes in one transaction. */
const PUTS_AT_ONCE = 128;

function pluralOf({ kind }: Manifest): string {
  return `${kind.toLowerCase()}s`;
}

function putOf(object: Manifest, uid: string): object {
  const { metadata } = object;
  const key = `/registry/postgresql.cnpg.io/${pluralOf(object)}/${metadata.namespace}/${metadata.name}`;
  const stored = {
    ...object,
    metadata: { ...metadata, uid, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z' },
  };
  return { requestPut: { key: btoa(key), value: btoa(JSON.stringify(stored)) } };
}

/** Writes straight to the API server's etcd, as admitting each object would take minutes. */
export async function seed(kube: KubeCluster, size: FleetSize): Promise<void> {
  await kube.admin.apply(...clusterNames(size).map(namespace));
  const objects = fleetObjects(size);
  const random = seededRandom(size.clusters);
  for (let start = 0; start < objects.length; start += PUTS_AT_ONCE) {
    const success = objects
      .slice(start, start + PUTS_AT_ONCE)
      .map(one => putOf(one, randomUuid(random)));
    const response = await fetch(`${kube.etcdUrl}/v3/kv/txn`, {
      method: 'POST',
      body: JSON.stringify({ success }),
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(`etcd answered ${response.status}: ${answer}`);
  }
  // Version 0 is answered from the server's cache, which must be full before anything is timed.
  for (const last of new Map(objects.map(one => [one.kind, one])).values()) {
    const { name, namespace: within } = last.metadata;
    const path = `/apis/${CNPG}/namespaces/${within}/${pluralOf(last)}/${name}?resourceVersion=0`;
    await eventually(() => kube.admin.call('GET', path));
  }
}
