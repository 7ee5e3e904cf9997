import type { Manifest } from '../../lab/KubeClient.ts';
import { HEALTHY, namespace } from '../../lab/manifests.ts';
import { CNPG, STORAGE_CLASS } from '../estate/objects.ts';
import { clusterOf, PER_ROOT, serviceName, type Shape, times } from './shape.ts';

const DAY_MS = 86_400_000;
const NOW = Date.now();

const daysAgo = (days: number): string =>
  new Date(NOW - days * DAY_MS).toISOString().replace(/\.\d+/, '');

function metadataOf(name: string, within?: string, more: object = {}): Manifest['metadata'] {
  const stamps = { uid: `uid-${within}-${name}`, creationTimestamp: daysAgo(365) };
  return { name, namespace: within, ...stamps, ...more };
}

/** As its root's code has it. */
export function postgresManifest(root: number, index: number): Manifest {
  const service = serviceName(root);
  const name = `${service}-pg-${index}`;
  return {
    apiVersion: CNPG,
    kind: 'Cluster',
    metadata: { name, namespace: service, labels: { 'backstage.io/kubernetes-id': service } },
    spec: {
      instances: 2,
      imageName: 'postgresql:16.4',
      storage: { size: '20Gi', storageClass: 'standard' },
      backup: {
        retentionPolicy: '30d',
        barmanObjectStore: { destinationPath: `s3://backups/${name}` },
      },
    },
  };
}

function postgresObjects(root: number, index: number, backups: number): Manifest[] {
  const manifest = postgresManifest(root, index);
  const { name, namespace: within, labels } = manifest.metadata;
  const spec = { cluster: { name }, method: 'barmanObjectStore' };
  const conditions = ['Ready', 'ContinuousArchiving', 'LastBackupSucceeded'].map(type => ({
    type,
    status: 'True',
    lastTransitionTime: daysAgo(0.5),
  }));
  return [
    {
      ...manifest,
      metadata: metadataOf(name, within, { labels }),
      status: { phase: HEALTHY, instances: 2, readyInstances: 2, conditions },
    },
    {
      apiVersion: CNPG,
      kind: 'ScheduledBackup',
      metadata: metadataOf(name, within),
      spec: { ...spec, schedule: '0 0 2 * * *' },
    },
    ...times(backups, age => ({
      apiVersion: CNPG,
      kind: 'Backup',
      metadata: metadataOf(`${name}-${age}`, within, {
        labels: { 'cnpg.io/cluster': name, 'cnpg.io/scheduled-backup': name },
      }),
      spec,
      status: {
        phase: 'completed',
        startedAt: daysAgo(age + 0.5),
        stoppedAt: daysAgo(age + 0.49),
        destinationPath: `s3://backups/${name}`,
        serverName: name,
        backupId: daysAgo(age).replace(/\W/g, ''),
        beginWal: '000000010000000A000000B1',
        endWal: '000000010000000A000000B2',
        beginLSN: 'A/B1000028',
        endLSN: 'A/B2000050',
        instanceID: { podName: `${name}-2`, ContainerID: `containerd://${'c'.repeat(64)}` },
        s3Credentials: { inheritFromIAMRole: true },
      },
    })),
  ];
}

function claimAndVolume(within: string, number: number): Manifest[] {
  const [name, volumeName] = [`cache-${number}`, `pvc-${within}-${number}`];
  const common = { storageClassName: 'standard', accessModes: ['ReadWriteOnce'] };
  const status = { phase: 'Bound' };
  return [
    {
      apiVersion: 'v1',
      kind: 'PersistentVolumeClaim',
      metadata: metadataOf(name, within),
      spec: { ...common, volumeName, resources: { requests: { storage: '1Gi' } } },
      status,
    },
    {
      apiVersion: 'v1',
      kind: 'PersistentVolume',
      metadata: metadataOf(volumeName),
      spec: {
        ...common,
        persistentVolumeReclaimPolicy: 'Delete',
        claimRef: { namespace: within, name },
      },
      status,
    },
  ];
}

/** It applies a tenth of the cluster's databases, and much else. One of them is to be pruned. */
function application(shape: Shape, databases: Manifest[]): Manifest {
  const listed = databases.slice(-databases.length / 10).map(({ kind, metadata }, index) => ({
    group: 'postgresql.cnpg.io',
    kind,
    namespace: metadata.namespace,
    name: metadata.name,
    requiresPruning: index === 0,
  }));
  const others = times(shape.applicationResources - listed.length, number => ({
    kind: ['ConfigMap', 'Service', 'PersistentVolumeClaim'][number % 3],
    namespace: serviceName((number * 2) % shape.roots),
    name: `part-${number}`,
  }));
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: metadataOf('platform', 'argocd'),
    spec: { destination: { name: 'in-cluster' } },
    status: { resources: [...listed, ...others].map(one => ({ ...one, status: 'Synced' })) },
  };
}

/** As `kubectl get -o json` would write a cluster. */
export function dumpOf(shape: Shape, cluster: string, reclaimPolicy = 'Delete'): string {
  const databases = shape.roots * PER_ROOT;
  const backupsOf = (number: number): number =>
    Math.floor(shape.backups / databases) + Number(number < shape.backups % databases);
  const objects = times(shape.roots, root => root)
    .filter(root => clusterOf(root) === cluster)
    .flatMap(root => [
      namespace(serviceName(root)),
      ...times(PER_ROOT, index => postgresObjects(root, index, backupsOf(root * PER_ROOT + index))),
      ...times(shape.unrelated / shape.roots / 2, number =>
        claimAndVolume(serviceName(root), number),
      ),
    ])
    .flat();
  const postgres = objects.filter(({ kind }) => kind === 'Cluster');
  const items = [
    { ...STORAGE_CLASS, reclaimPolicy },
    ...objects,
    ...(cluster === 'prod-0' ? [application(shape, postgres)] : []),
  ];
  return JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
}
