import { namesUnder, watching } from '../../cloud/hazards';
import { keyHandles, lastSegment } from '../../cloud/references';
import type { CloudType, DatabaseType } from '../../model/CloudType';
import { rawAt, textOf } from '../../model/values';
import { asList } from '../../support/json';
import { count } from '../../support/shape';
import { counted } from '../../support/wording';
import {
  bridged,
  droppedColumns,
  expiry,
  leavesNothing,
  related,
  store,
  undelete,
  undeleteWithin,
} from '../rows';

const VIEWS = ['view', 'materialized_view', 'external_data_configuration'];

const tableKind: DatabaseType['derived'] = {
  paths: ['is_view'],
  from: [],
  read: ({ attributes }) =>
    VIEWS.some(block => asList(rawAt(attributes, block, false)).length) ? { is_view: true } : {},
};

function secondaryBy(role: string, primary: string): Partial<DatabaseType> {
  return {
    attributes: [role, primary],
    source: values =>
      values[role] === 'SECONDARY' ? lastSegment(textOf(values, primary) ?? 'primary') : undefined,
  };
}

const shardedCache = {
  guards: ['deletion_protection_enabled'],
  key: 'kms_key',
  redundancy: ['replica_count'],
  aftermath: leavesNothing(
    'Memorystore has no undelete. Only backups that were already taken may remain.',
  ),
} satisfies Partial<DatabaseType>;

export const gcpStores: CloudType[] = [
  store('google_bigquery_dataset', 'gcp:bigquery:Dataset', 'BigQuery dataset', {
    name: 'dataset_id',
    engine: 'bigquery',
    guards: ['delete_contents_on_destroy'],
    guardWhen: { delete_contents_on_destroy: false },
    guardProviso: 'while it holds tables',
    key: 'default_encryption_configuration.kms_key_name',
    attributes: ['max_time_travel_hours'],
    aftermath(values) {
      const hours = count(values.max_time_travel_hours);
      const span = hours ? counted(Math.floor(hours / 24), 'day') : '2 to 7 days';
      return {
        copies: [
          {
            ...undelete(
              `BigQuery’s time travel, for ${span} and until its id is used again`,
              hours && hours / 24,
            ),
            endsOnReplace: true,
          },
        ],
        loss: `It could be undeleted for ${span}, but a new dataset with the same id and location ends that.`,
      };
    },
  }),
  store('google_bigquery_table', 'gcp:bigquery:Table', 'BigQuery table', {
    name: 'table_id',
    parent: 'dataset_id',
    engine: 'bigquery',
    guards: ['deletion_protection'],
    key: 'encryption_configuration.kms_key_name',
    replicaOf: 'table_replication_info.source_table_id',
    attributes: ['type'],
    holdsNothing: values =>
      values.is_view || /VIEW|EXTERNAL/.test(textOf(values, 'type') ?? '')
        ? 'It is a view or an external table, so its data is elsewhere.'
        : undefined,
    aftermath: values =>
      undeleteWithin(
        'BigQuery dataset',
        textOf(values, 'dataset_id'),
        'BigQuery’s time travel, for the 2 to 7 days that its dataset sets',
      ),
    ...watching(
      [
        droppedColumns(
          ['schema'],
          'Time travel keeps the old rows for the 2 to 7 days that its dataset sets.',
        ),
        expiry('expiration_time'),
        expiry('time_partitioning.expiration_ms'),
      ],
      tableKind,
    ),
  }),
  store('google_firestore_database', 'gcp:firestore:Database', 'Firestore database', {
    engine: 'firestore',
    guards: ['delete_protection_state'],
    guardWhen: { delete_protection_state: 'DELETE_PROTECTION_ENABLED' },
    key: 'cmek_config.kms_key_name',
    aftermath: leavesNothing(
      'Firestore has no undelete. Backups that a schedule already took stay until they expire.',
    ),
  }),
  store('google_bigtable_instance', 'gcp:bigtable:Instance', 'Bigtable instance', {
    engine: 'bigtable',
    guards: ['deletion_protection'],
    key: 'cluster.kms_key_name',
    aftermath: leavesNothing(
      'The tables of a deleted instance cannot be undeleted, and its backups cannot outlive it.',
    ),
    ...watching([
      {
        fields: ['cluster', 'clusters'],
        items: namesUnder('cluster_id'),
        when: 'loses',
        drops: 'copy',
        does: 'deletes a cluster of',
        survives: 'The data stays in its other clusters.',
      },
    ]),
  }),
  store('google_bigtable_table', 'gcp:bigtable:Table', 'Bigtable table', {
    engine: 'bigtable',
    parent: 'instance_name',
    guards: ['deletion_protection'],
    guardWhen: { deletion_protection: 'PROTECTED' },
    aftermath: leavesNothing(
      'It can usually be undeleted for about 7 days, but not if its instance goes, its name is used again or it has a customer-managed key.',
    ),
    ...watching([
      {
        fields: ['column_family', 'column_families'],
        items: namesUnder('family'),
        when: 'loses',
        drops: 'some-data',
        does: 'deletes a column family of',
        survives: 'Its cells go, unless the table is protected. Only a backup has them.',
      },
    ]),
  }),
  store('google_redis_instance', 'gcp:redis:Instance', 'Memorystore instance', {
    engine: 'redis',
    version: 'redis_version',
    guards: ['deletion_protection'],
    key: 'customer_managed_key',
    redundancy: ['replica_count'],
    ...watching([
      {
        fields: ['persistence_config.persistence_mode'],
        items: value => (value === 'RDB' ? [value] : []),
        when: 'loses',
        drops: 'copy',
        does: 'deletes the snapshots of',
        survives: 'The data stays, but only in memory.',
      },
    ]),
  }),
  store('google_redis_cluster', 'gcp:redis:Cluster', 'Memorystore cluster', {
    ...shardedCache,
    ...secondaryBy(
      'cross_cluster_replication_config.cluster_role',
      'cross_cluster_replication_config.primary_cluster.cluster',
    ),
    engine: 'redis',
  }),
  store(
    'google_memorystore_instance',
    'gcp:memorystore:Instance',
    'Memorystore for Valkey instance',
    {
      ...shardedCache,
      ...secondaryBy(
        'cross_instance_replication_config.instance_role',
        'cross_instance_replication_config.primary_instance.instance',
      ),
      name: 'instance_id',
      engine: 'valkey',
      version: 'engine_version',
    },
  ),
  related(
    'key',
    ['google_kms_crypto_key_version', bridged('gcp:kms:CryptoKeyVersion')],
    'KMS key version',
    {
      isVersion: true,
      attributes: ['state', 'crypto_key'],
      provides: values => keyHandles(textOf(values, 'crypto_key', 'id', 'name')),
    },
  ),
];
