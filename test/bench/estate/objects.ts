import type { Manifest } from '../../lab/KubeClient.ts';
import { HEALTHY } from '../../lab/manifests.ts';
import { clusterNames, componentOf, databaseName, type FleetSize } from './fleets.ts';

export const CNPG = 'postgresql.cnpg.io/v1';

export const STORAGE_CLASS: Manifest = {
  apiVersion: 'storage.k8s.io/v1',
  kind: 'StorageClass',
  metadata: {
    name: 'standard',
    annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' },
  },
  provisioner: 'ebs.csi.aws.com',
  reclaimPolicy: 'Delete',
};

function databaseObjects(namespace: string, cluster: number, database: number): Manifest[] {
  const name = databaseName(cluster, database);
  const labels = { 'backstage.io/kubernetes-id': componentOf(cluster, database) };
  const common = { apiVersion: CNPG, metadata: { name, namespace, labels } };
  const backedUpAt = new Date(Date.now() - (database + 1) * 60_000)
    .toISOString()
    .replace(/\.\d+/, '');
  const destinationPath = `s3://backups/${name}`;
  const isBackedUp = database % 2 === 0;
  const conditions = [
    'Ready',
    ...(isBackedUp ? ['ContinuousArchiving', 'LastBackupSucceeded'] : []),
  ];
  const postgres = {
    ...common,
    kind: 'Cluster',
    spec: {
      instances: 2,
      imageName: 'postgresql:16.4',
      storage: { size: '20Gi' },
      bootstrap: { initdb: { database: 'app', owner: 'app' } },
      postgresql: { parameters: { max_connections: '200', shared_buffers: '256MB' } },
      backup: isBackedUp
        ? { retentionPolicy: '30d', barmanObjectStore: { destinationPath } }
        : undefined,
    },
    status: {
      phase: HEALTHY,
      instances: 2,
      readyInstances: 2,
      currentPrimary: `${name}-1`,
      instanceNames: [`${name}-1`, `${name}-2`],
      conditions: conditions.map(type => ({
        type,
        status: 'True',
        reason: type,
        message: '',
        lastTransitionTime: backedUpAt,
      })),
    },
  };
  if (!isBackedUp) return [postgres];
  const spec = { cluster: { name }, method: 'barmanObjectStore' };
  const status = {
    phase: 'completed',
    startedAt: backedUpAt,
    stoppedAt: backedUpAt,
    destinationPath,
  };
  return [
    postgres,
    { ...common, kind: 'ScheduledBackup', spec: { ...spec, schedule: '0 0 2 * * *' } },
    { ...common, kind: 'Backup', spec, status },
  ];
}

/** CloudNativePG clusters, every other one with a schedule and a backup. */
export function fleetObjects(size: FleetSize): Manifest[] {
  return clusterNames(size).flatMap((namespace, cluster) =>
    Array.from({ length: size.databasesEach }, (_, database) =>
      databaseObjects(namespace, cluster, database),
    ).flat(),
  );
}

/** Something for the Kubernetes plugin to find. */
export function deployment(service: string): Manifest {
  const labels = { 'backstage.io/kubernetes-id': service };
  const containers = [{ name: 'app', image: service }];
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: service, namespace: 'default', labels },
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers } },
    },
  };
}
