import { watching } from '../../cloud/hazards';
import { lastSegment } from '../../cloud/references';
import type { Aftermath, CloudType, DatabaseType } from '../../model/CloudType';
import { textOf } from '../../model/values';
import { leavesNothing, related, store } from '../rows';
import { removedReplicas } from './stores';

/** Cloud Control has one schema behind both providers. Older tokens spell `Db` in capitals. */
function native(
  type: string,
  token: string,
  label: string,
  rest: Partial<DatabaseType>,
): DatabaseType {
  const aliases = [...new Set([token, token.replace(':Db', ':DB')])].map(
    one => `aws-native:${one}`,
  );
  return store(`awscc_${type}`, undefined, label, { aliases, key: 'kms_key_id', ...rest });
}

const rds = {
  version: 'engine_version',
  guards: ['deletion_protection'],
  backupDays: 'backup_retention_period',
} satisfies Partial<DatabaseType>;

const SNAPSHOT: Aftermath = {
  copies: [
    {
      kind: 'final-snapshot',
      what: 'a final snapshot that Cloud Control takes under a generated name',
      needs: [],
    },
  ],
};
const MAY_SNAPSHOT: Aftermath = {
  doubt: 'Whether Cloud Control takes a final snapshot of this type is not known.',
};
const cache = { backupDays: 'snapshot_retention_limit', aftermath: () => MAY_SNAPSHOT };

export const cloudControlTypes: CloudType[] = [
  native('rds_db_instance', 'rds:DbInstance', 'RDS instance', {
    ...rds,
    name: 'db_instance_identifier',
    dropsBackupsAtZero: true,
    createdAt: 'instance_create_time',
    attributes: ['db_cluster_identifier', 'source_db_instance_identifier'],
    // A member of a cluster serves that cluster's data.
    source(values) {
      const source = textOf(values, 'db_cluster_identifier', 'source_db_instance_identifier');
      return source && lastSegment(source);
    },
    aftermath: values => (values.source_db_instance_identifier === null ? SNAPSHOT : MAY_SNAPSHOT),
    restoreFrom: 'db_snapshot_identifier',
    restarts: ['db_instance_class'],
    storage: 'allocated_storage',
    redundancy: ['multi_az'],
  }),
  native('rds_db_cluster', 'rds:DbCluster', 'RDS cluster', {
    ...rds,
    name: 'db_cluster_identifier',
    replicaOf: 'replication_source_identifier',
    restoreFrom: 'snapshot_identifier',
    aftermath: values => (values.replication_source_identifier === null ? SNAPSHOT : MAY_SNAPSHOT),
  }),
  native('neptune_db_cluster', 'neptune:DbCluster', 'Neptune cluster', {
    ...rds,
    name: 'db_cluster_identifier',
    aftermath: () => MAY_SNAPSHOT,
  }),
  native('neptune_db_instance', 'neptune:DbInstance', 'Neptune instance', {
    role: 'compute',
    name: 'db_instance_identifier',
    parent: 'db_cluster_identifier',
  }),
  native('rds_global_cluster', 'rds:GlobalCluster', 'Aurora global cluster', {
    role: 'compute',
    name: 'global_cluster_identifier',
  }),
  native('dynamodb_table', 'dynamodb:Table', 'DynamoDB table', {
    name: 'table_name',
    engine: 'dynamodb',
    guards: ['deletion_protection_enabled'],
    backupSwitch: 'point_in_time_recovery_specification.point_in_time_recovery_enabled',
    keptBackups: [
      {
        field: 'point_in_time_recovery_specification.point_in_time_recovery_enabled',
        when: true,
        what: 'a system backup that AWS takes at the deletion and keeps for 35 days',
        days: 35,
      },
    ],
    key: 'sse_specification.kms_master_key_id',
  }),
  native('dynamodb_global_table', 'dynamodb:GlobalTable', 'DynamoDB global table', {
    name: 'table_name',
    engine: 'dynamodb',
    aftermath: () => ({
      doubt:
        'Each replica has its own deletion protection and point-in-time recovery, which are not read.',
    }),
    ...watching([removedReplicas('region')]),
  }),
  native('docdbelastic_cluster', 'docdbelastic:Cluster', 'DocumentDB elastic cluster', {
    name: 'cluster_name',
    backupDays: 'backup_retention_period',
    aftermath: () => MAY_SNAPSHOT,
  }),
  native('redshift_cluster', 'redshift:Cluster', 'Redshift cluster', {
    name: 'cluster_identifier',
    engine: 'redshift',
    backupDays: 'automated_snapshot_retention_period',
    dropsBackupsAtZero: true,
    aftermath: leavesNothing('Cloud Control takes no final snapshot of it.'),
  }),
  native(
    'redshiftserverless_namespace',
    'redshiftserverless:Namespace',
    'Redshift Serverless namespace',
    { name: 'namespace_name', aftermath: () => MAY_SNAPSHOT },
  ),
  native(
    'elasticache_replication_group',
    'elasticache:ReplicationGroup',
    'ElastiCache replication group',
    { ...cache, name: 'replication_group_id' },
  ),
  native(
    'elasticache_serverless_cache',
    'elasticache:ServerlessCache',
    'ElastiCache serverless cache',
    { ...cache, name: 'serverless_cache_name' },
  ),
  native('memorydb_cluster', 'memorydb:Cluster', 'MemoryDB cluster', {
    ...cache,
    name: 'cluster_name',
  }),
  native('dsql_cluster', 'dsql:Cluster', 'Aurora DSQL cluster', {
    name: 'identifier',
    guards: ['deletion_protection_enabled'],
    key: 'kms_encryption_key',
  }),
  related(
    'key',
    ['awscc_kms_key', 'aws-native:kms:Key', 'awscc_kms_replica_key', 'aws-native:kms:ReplicaKey'],
    'KMS key',
    { name: 'key_id', attributes: ['key_usage'] },
  ),
  related('kubernetes-cluster', ['awscc_eks_cluster', 'aws-native:eks:Cluster'], 'EKS cluster', {
    attributes: ['deletion_protection'],
  }),
  related('bucket', ['awscc_s3_bucket', 'aws-native:s3:Bucket'], 'bucket', { name: 'bucket_name' }),
];
