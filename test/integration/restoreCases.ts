import { crd } from '../lab/crds.ts';
import type { Manifest } from '../lab/KubeClient.ts';
import { cnpgCluster } from '../lab/manifests.ts';

// Databases with as many of the settings that a restore carries over as go together.

const PLUGIN = 'barman-cloud.cloudnative-pg.io';
const SNAPSHOTS = 'snapshot.storage.k8s.io';

export function restoreCrds(): Manifest[] {
  return [
    crd('barmancloud.cnpg.io', 'v1', 'ObjectStore'),
    crd(SNAPSHOTS, 'v1', 'VolumeSnapshot'),
    crd(SNAPSHOTS, 'v1', 'VolumeSnapshotContent', 'Cluster'),
    crd('rds.services.k8s.aws', 'v1alpha1', 'DBInstance'),
    crd('rds.services.k8s.aws', 'v1alpha1', 'DBCluster'),
    crd('rds.aws.upbound.io', 'v1beta3', 'Instance', 'Cluster'),
    crd('rds.aws.upbound.io', 'v1beta2', 'Cluster', 'Cluster'),
    crd('rds.aws.m.upbound.io', 'v1beta1', 'Instance'),
    crd('rds.aws.m.upbound.io', 'v1beta1', 'Cluster'),
  ];
}

/** Later than the creation of whatever is applied with it. */
function soon(): string {
  return new Date(Date.now() + 60_000).toISOString().replace(/\.\d+/, '');
}

const store = {
  destinationPath: 's3://archive/all',
  endpointURL: 'https://s3.example.com',
  endpointCA: { name: 'bucket-ca', key: 'ca.crt' },
  s3Credentials: {
    accessKeyId: { name: 'bucket', key: 'id' },
    secretAccessKey: { name: 'bucket', key: 'secret' },
  },
  wal: { compression: 'gzip', maxParallel: 4 },
  data: { compression: 'gzip', jobs: 2 },
};

export function cluster(namespace: string, spec: object = {}, status: object = {}): Manifest {
  const base = cnpgCluster(namespace, 'pg');
  const archiving = {
    type: 'ContinuousArchiving',
    status: 'True',
    reason: 'ContinuousArchivingSuccess',
    message: '',
    lastTransitionTime: soon(),
  };
  return {
    ...base,
    spec: {
      instances: 1,
      imageName: 'postgresql:16.4',
      storage: { size: '1Gi', storageClass: 'fast' },
      walStorage: { size: '1Gi', storageClass: 'fast' },
      tablespaces: [{ name: 'Cold_data', storage: { size: '1Gi' }, owner: { name: 'shop' } }],
      resources: { requests: { cpu: 1, memory: '1Gi' } },
      postgresql: { parameters: { max_connections: '300' }, shared_preload_libraries: ['pgaudit'] },
      imagePullSecrets: [{ name: 'pull' }],
      serviceAccountTemplate: {
        metadata: { annotations: { 'eks.amazonaws.com/role-arn': 'arn' } },
      },
      affinity: { nodeSelector: { pool: 'db' }, tolerations: [{ key: 'db', operator: 'Exists' }] },
      bootstrap: { initdb: { database: 'yes', owner: 'a: b # "c"', secret: { name: 'login' } } },
      ...spec,
    },
    status: {
      ...(base.status as object),
      currentPrimary: 'pg-1',
      conditions: [archiving],
      ...status,
    },
  };
}

function ofCluster(namespace: string, kind: string, spec: object, status?: object): Manifest {
  return {
    apiVersion: 'postgresql.cnpg.io/v1',
    kind,
    metadata: { name: 'nightly', namespace },
    spec: { cluster: { name: 'pg' }, ...spec },
    status,
  };
}

function backedUp(namespace: string, method: string): Manifest[] {
  const how = { method, pluginConfiguration: method === 'plugin' ? { name: PLUGIN } : undefined };
  const done = { phase: 'completed', method, stoppedAt: soon(), backupId: '20260310T020000' };
  return [
    ofCluster(namespace, 'Backup', how, done),
    ofCluster(namespace, 'ScheduledBackup', { ...how, schedule: '0 0 2 * * *' }),
  ];
}

export function inTree(namespace: string): Manifest[] {
  const backup = { barmanObjectStore: { ...store, serverName: namespace }, retentionPolicy: '7d' };
  return [cluster(namespace, { backup }), ...backedUp(namespace, 'barmanObjectStore')];
}

export function withPlugin(namespace: string): Manifest[] {
  const parameters = { barmanObjectName: 'store', serverName: namespace };
  const imageCatalogRef = {
    apiGroup: 'postgresql.cnpg.io',
    kind: 'ImageCatalog',
    name: 'pg',
    major: 16,
  };
  return [
    cluster(namespace, {
      imageName: undefined,
      imageCatalogRef,
      plugins: [{ name: PLUGIN, isWALArchiver: true, parameters }],
    }),
    {
      apiVersion: 'barmancloud.cnpg.io/v1',
      kind: 'ObjectStore',
      metadata: { name: 'store', namespace },
      spec: { configuration: store, retentionPolicy: '7d' },
    },
    ...backedUp(namespace, 'plugin'),
  ];
}

export function withSnapshots(namespace: string): Manifest[] {
  const backup = {
    barmanObjectStore: { ...store, serverName: namespace },
    volumeSnapshot: { className: 'csi', walClassName: 'csi', online: false },
  };
  return [
    cluster(namespace, { backup }),
    ...backedUp(namespace, 'volumeSnapshot'),
    ...['nightly', 'nightly-wal', 'nightly-tbs-cold-data'].map(name => ({
      apiVersion: `${SNAPSHOTS}/v1`,
      kind: 'VolumeSnapshotContent',
      metadata: { name: `content-${namespace}-${name}` },
      spec: {
        deletionPolicy: 'Retain',
        driver: 'csi.example.com',
        source: { volumeHandle: name },
        volumeSnapshotRef: { namespace, name },
      },
      status: { snapshotHandle: `snap-${name}` },
    })),
  ];
}

/** A claim that a Cluster owns, and its volume, which no driver is there to delete. */
export function disk(owner: Manifest, name: string, policy: string): Manifest[] {
  const { apiVersion, kind, metadata } = owner;
  const common = { accessModes: ['ReadWriteOnce'], storageClassName: 'fast' };
  const volumeName = `${metadata.namespace}-${name}`;
  const role = name.endsWith('-wal') ? 'PG_WAL' : 'PG_DATA';
  return [
    {
      apiVersion: 'v1',
      kind: 'PersistentVolume',
      metadata: {
        name: volumeName,
        annotations: { 'pv.kubernetes.io/provisioned-by': 'csi.example.com' },
      },
      spec: {
        ...common,
        capacity: { storage: '1Gi' },
        persistentVolumeReclaimPolicy: policy,
        csi: { driver: 'csi.example.com', volumeHandle: volumeName },
      },
    },
    {
      apiVersion: 'v1',
      kind: 'PersistentVolumeClaim',
      metadata: {
        name,
        namespace: metadata.namespace,
        labels: { 'cnpg.io/cluster': metadata.name, 'cnpg.io/pvcRole': role },
        ownerReferences: [{ apiVersion, kind, name: metadata.name, uid: metadata.uid }],
      },
      spec: { ...common, volumeName, resources: { requests: { storage: '1Gi' } } },
    },
  ];
}

export function ack(namespace: string, kind: 'DBInstance' | 'DBCluster'): Manifest {
  const name = `ack-${kind.toLowerCase()}`;
  const isCluster = kind === 'DBCluster';
  return {
    apiVersion: 'rds.services.k8s.aws/v1alpha1',
    kind,
    metadata: {
      name,
      namespace,
      finalizers: [`finalizers.rds.services.k8s.aws/${kind}`],
      annotations: {
        'services.k8s.aws/deletion-policy': 'delete',
        'rds.services.k8s.aws/skip-final-snapshot': 'false',
        'rds.services.k8s.aws/final-db-snapshot-identifier': 'last',
        'rds.services.k8s.aws/delete-automated-backups': 'false',
      },
    },
    spec: {
      engineVersion: '16.4',
      backupRetentionPeriod: 7,
      dbSubnetGroupName: 'private',
      vpcSecurityGroupRefs: [{ from: { name: 'db' } }],
      port: 5433,
      ...(isCluster
        ? {
            dbClusterIdentifier: name,
            engine: 'aurora-postgresql',
            dbClusterParameterGroupName: 'tuning',
            serverlessV2ScalingConfiguration: { minCapacity: 0.5, maxCapacity: 4 },
          }
        : {
            dbInstanceIdentifier: name,
            engine: 'postgres',
            dbInstanceClass: 'db.t4g.small',
            dbParameterGroupName: 'tuning',
            multiAZ: true,
          }),
    },
    status: isCluster ? { dbClusterResourceID: 'cluster-ABC' } : { dbiResourceID: 'db-ABC' },
  };
}

export function crossplane(apiVersion: string, kind: string, inNamespace: string): Manifest {
  const namespace = apiVersion.includes('.m.') ? inNamespace : undefined;
  const name = `${namespace ? 'local' : 'global'}-${kind.toLowerCase()}`;
  const secret = { name: 'login', namespace: namespace ? undefined : inNamespace };
  const isCluster = kind === 'Cluster';
  return {
    apiVersion,
    kind,
    metadata: { name, namespace },
    spec: {
      providerConfigRef: { name: 'prod', kind: namespace && 'ProviderConfig' },
      writeConnectionSecretToRef: secret,
      forProvider: {
        region: 'eu-west-1',
        engineVersion: '16.4',
        backupRetentionPeriod: 7,
        finalSnapshotIdentifier: 'last',
        deleteAutomatedBackups: false,
        storageEncrypted: true,
        kmsKeyId: 'arn:aws:kms:eu-west-1:111122223333:key/abc',
        dbSubnetGroupNameRef: { name: 'private' },
        vpcSecurityGroupIds: ['sg-1', 'sg-2'],
        port: 5433,
        ...(isCluster
          ? {
              engine: 'aurora-postgresql',
              dbClusterParameterGroupName: 'tuning',
              masterPasswordSecretRef: { ...secret, key: 'password' },
              serverlessv2ScalingConfiguration: { minCapacity: 0.5, maxCapacity: 4 },
            }
          : {
              identifier: name,
              engine: 'postgres',
              instanceClass: 'db.t4g.small',
              allocatedStorage: 20,
              multiAz: true,
              parameterGroupName: 'tuning',
              passwordSecretRef: { ...secret, key: 'password' },
            }),
      },
    },
    status: { atProvider: isCluster ? { clusterResourceId: 'cluster-ABC' } : { id: 'db-ABC' } },
  };
}
