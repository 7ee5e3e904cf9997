import { bucketHandles } from '../../cloud/references';
import { conditions } from '../../kubernetes/conditions';
import { link } from '../../kubernetes/links';
import { endpointLinks } from '../../kubernetes/services';
import { defineKind } from '../../model/Kind';
import { kindKey, type KindRef, type KubeObject, type ObjectRef } from '../../model/KubeObject';
import { present } from '../../support/collections';
import {
  count,
  fields,
  flag,
  listOf,
  location,
  mapOf,
  type Shaped,
  text,
  time,
} from '../../support/shape';
import { backupBlueprint, contentBlueprint, storage, storeBlueprint } from './blueprints';

export const GROUP = 'postgresql.cnpg.io';

/** EDB's build is the same operator under another group, and with another prefix on its marks. */
export const EDB_GROUP = 'postgresql.k8s.enterprisedb.io';

export function markOf(marks: KubeObject['labels'], name: string): string | undefined {
  return marks?.[`cnpg.io/${name}`] ?? marks?.[`k8s.enterprisedb.io/${name}`];
}

export function markPrefixOf({ group }: KindRef): string {
  return group === EDB_GROUP ? 'k8s.enterprisedb.io' : 'cnpg.io';
}

/** What the operator adds to the name of an instance or a Backup, for a tablespace's part of it. */
export function tablespaceSuffix(name: string): string {
  return `-tbs-${name.replace(/^_/, '1').replace(/[_$]/g, '-').toLowerCase()}`;
}

/** A kind, in the build that an object is of. */
export function inBuildOf({ group }: KindRef, { kind }: KindRef): { key: string } {
  return { key: kindKey({ group, kind }) };
}

export function isInEitherBuild(object: KindRef, { kind }: KindRef): boolean {
  return object.kind === kind && (object.group === GROUP || object.group === EDB_GROUP);
}

const named = fields({ name: text });
const archive = fields({ destinationPath: location, serverName: text, endpointURL: location });
const plugin = fields({
  name: text,
  enabled: flag,
  isWALArchiver: flag,
  parameters: fields({ barmanObjectName: text, serverName: text }),
});
const byMethod = fields({ barmanObjectStore: time, volumeSnapshot: time });
const amounts = fields({ cpu: text, memory: text });

/** PostgreSQL reads these only at start-up. None of them holds a secret. */
const STATIC_PARAMETERS =
  /^(?:max_connections|shared_buffers|wal_level|wal_buffers|huge_pages|max_(?:wal_senders|replication_slots|worker_processes|locks_per_transaction|prepared_transactions))$/;

export const clusterShape = fields({
  spec: fields({
    instances: count,
    imageName: text,
    imageCatalogRef: fields({ major: count }),
    storage,
    walStorage: storage,
    resources: fields({ requests: amounts, limits: amounts }),
    postgresql: fields({ parameters: mapOf(text, name => STATIC_PARAMETERS.test(name)) }),
    backup: fields({
      retentionPolicy: text,
      barmanObjectStore: archive,
      volumeSnapshot: fields({ className: text, snapshotOwnerReference: text, online: flag }),
    }),
    plugins: listOf(plugin),
    bootstrap: fields({
      recovery: fields({
        source: text,
        backup: named,
        volumeSnapshots: fields({ storage: named }),
        recoveryTarget: fields({
          targetTime: text,
          targetLSN: text,
          targetName: text,
          backupID: text,
        }),
      }),
      pg_basebackup: fields({ source: text }),
    }),
    externalClusters: listOf(
      fields({
        name: text,
        barmanObjectStore: archive,
        plugin,
        connectionParameters: fields({ host: location }),
      }),
    ),
    replica: fields({ enabled: flag, self: text, primary: text, source: text }),
  }),
  status: fields({
    phase: text,
    readyInstances: count,
    currentPrimary: text,
    image: text,
    pgDataImageInfo: fields({ majorVersion: count }),
    conditions,
    firstRecoverabilityPoint: time,
    lastSuccessfulBackup: time,
    firstRecoverabilityPointByMethod: byMethod,
    lastSuccessfulBackupByMethod: byMethod,
  }),
});

export type ClusterBody = Shaped<typeof clusterShape>;

/** The Cluster that a Backup, a schedule or a Database names. */
export function clusterNamedBy(
  { spec }: { spec?: { cluster?: { name?: string } } },
  { group, namespace }: KubeObject,
): ObjectRef {
  return { group, kind: 'Cluster', namespace, name: spec?.cluster?.name ?? '' };
}

const backupShape = fields({
  spec: fields({ cluster: named, method: text }),
  status: fields({
    phase: text,
    method: text,
    stoppedAt: time,
    destinationPath: location,
    serverName: text,
    majorVersion: count,
    pluginMetadata: fields({ clusterUID: text }),
  }),
});

export const backup = defineKind({
  group: GROUP,
  kind: 'Backup',
  shape: backupShape,
  blueprint: backupBlueprint,
  links: (body, object) => [link.partsOf(clusterNamedBy(body, object))],
  backup: { ifDeleted: 'A volume snapshot that it owns goes with it.', databaseOf: clusterNamedBy },
});

const scheduledBackupShape = fields({
  spec: fields({
    cluster: named,
    schedule: text,
    suspend: flag,
    method: text,
    backupOwnerReference: text,
  }),
  status: fields({ lastScheduleTime: time, nextScheduleTime: time }),
});

export const scheduledBackup = defineKind({
  group: GROUP,
  kind: 'ScheduledBackup',
  signature: ['spec.backupOwnerReference', 'spec.pluginConfiguration', 'spec.immediate'],
  shape: scheduledBackupShape,
  affectsOutcome: true,
  links: (body, object) => [link.partsOf(clusterNamedBy(body, object))],
  backup: {
    ifDeleted: 'No new base backups are taken on that schedule.',
    databaseOf: clusterNamedBy,
  },
  settings: ({ spec }) => [
    {
      role: 'safeguard',
      field: 'spec.suspend',
      value: spec?.suspend ?? false,
      level: Number(!spec?.suspend),
    },
  ],
});

export function retentionDays(policy: string | undefined): number | undefined {
  const [, amount, unit] = /^(\d+)([dwm])$/.exec(policy ?? '') ?? [];
  return amount ? Number(amount) * { d: 1, w: 7, m: 30 }[unit as 'd' | 'w' | 'm'] : undefined;
}

const objectStoreShape = fields({
  spec: fields({ retentionPolicy: text, configuration: archive }),
  status: fields({
    serverRecoveryWindow: mapOf(
      fields({ firstRecoverabilityPoint: time, lastSuccessfulBackupTime: time }),
    ),
  }),
});

/** The index entry of the Clusters that archive to an ObjectStore. */
export function storeLink(namespace: string, name: string): string {
  return `store:${namespace}/${name}`;
}

export const objectStore = defineKind({
  group: 'barmancloud.cnpg.io',
  kind: 'ObjectStore',
  signature: ['spec.instanceSidecarConfiguration'],
  hints: ['spec.retentionPolicy'],
  shape: objectStoreShape,
  blueprint: storeBlueprint,
  backup: { ifDeleted: 'The backups in the bucket stay, but archiving to it stops.' },
  usersLink: ({ namespace, name }) => storeLink(namespace, name),
  links: ({ spec }, { namespace }) => [
    ...bucketHandles(spec?.configuration?.destinationPath),
    ...endpointLinks(spec?.configuration?.endpointURL, namespace),
  ],
  settings: ({ spec }) =>
    present([
      spec?.retentionPolicy && {
        role: 'backup-days',
        field: 'spec.retentionPolicy',
        value: spec.retentionPolicy,
        level: retentionDays(spec.retentionPolicy),
      },
    ]),
});

const snapshotContentShape = fields({
  spec: fields({
    deletionPolicy: text,
    volumeSnapshotRef: fields({ namespace: text, name: text }),
  }),
});

/** The index entry of one snapshot's content, or of all those of a namespace. */
export function snapshotLink(namespace = '', name = ''): string {
  return `snapshot:${namespace}/${name}`;
}

export const snapshotContent = defineKind({
  group: 'snapshot.storage.k8s.io',
  kind: 'VolumeSnapshotContent',
  clusterScoped: true,
  shape: snapshotContentShape,
  blueprint: contentBlueprint,
  backup: { ifDeleted: 'Unless its policy is `Retain`, the snapshot goes with it.' },
  links: ({ spec }) => [
    snapshotLink(spec?.volumeSnapshotRef?.namespace, spec?.volumeSnapshotRef?.name),
    snapshotLink(spec?.volumeSnapshotRef?.namespace),
  ],
});
