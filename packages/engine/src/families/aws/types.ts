import { watching } from '../../cloud/hazards';
import type { CloudType, DatabaseType } from '../../model/CloudType';
import { expiry } from '../rows';
import { removedReplicas } from './stores';
import { arnsInVault } from './vaults';

const snapshotUnlessSkipped = { name: 'final_snapshot_identifier', skip: 'skip_final_snapshot' };

const cluster = {
  role: 'database',
  name: 'cluster_identifier',
  version: 'engine_version',
  guards: ['deletion_protection'],
  finalSnapshot: snapshotUnlessSkipped,
  backupDays: 'backup_retention_period',
  key: 'kms_key_id',
  restoreFrom: 'snapshot_identifier',
  parameterGroup: 'db_cluster_parameter_group_name',
  restarts: ['port', 'db_cluster_instance_class'],
  // Its `id` is only its name, which a later cluster can have too.
  attributes: ['cluster_resource_id'],
} satisfies Partial<DatabaseType>;

const clusterInstance = {
  role: 'compute',
  name: 'identifier',
  parent: 'cluster_identifier',
  parameterGroup: 'db_parameter_group_name',
  restarts: ['instance_class'],
} satisfies Partial<DatabaseType>;

const cache = {
  role: 'database',
  version: 'engine_version',
  finalSnapshot: { name: 'final_snapshot_identifier' },
  backupDays: 'snapshot_retention_limit',
  restoreFrom: 'snapshot_name',
  parameterGroup: 'parameter_group_name',
  restarts: ['node_type'],
} satisfies Partial<DatabaseType>;

const automatedBackups = [
  {
    field: 'delete_automated_backups',
    when: false,
    what: 'its automated backups, until their retention ends',
    needsRetention: true,
  },
];

function parameters(type: string, token: string): CloudType {
  return { type, aliases: [token], role: 'parameters', label: 'parameter group', name: 'name' };
}

function snapshot(type: string, token: string, name: string, source: string): CloudType {
  return { type, aliases: [token], role: 'backup', label: 'snapshot', name, attributes: [source] };
}

export const awsTypes: CloudType[] = [
  {
    type: 'aws_db_instance',
    aliases: ['aws:rds/instance:Instance'],
    role: 'database',
    label: 'RDS instance',
    name: 'identifier',
    version: 'engine_version',
    guards: ['deletion_protection'],
    finalSnapshot: snapshotUnlessSkipped,
    keptBackups: automatedBackups,
    backupDays: 'backup_retention_period',
    dropsBackupsAtZero: true,
    replicaOf: 'replicate_source_db',
    promotesReplicas: true,
    key: 'kms_key_id',
    restoreFrom: 'snapshot_identifier',
    parameterGroup: 'parameter_group_name',
    restarts: [
      'instance_class',
      'identifier',
      'port',
      'db_subnet_group_name',
      'ca_cert_identifier',
    ],
    storage: 'allocated_storage',
    redundancy: ['multi_az'],
  },
  {
    ...cluster,
    type: 'aws_rds_cluster',
    aliases: ['aws:rds/cluster:Cluster'],
    label: 'RDS cluster',
    keptBackups: automatedBackups,
    replicaOf: 'replication_source_identifier',
  },
  {
    ...clusterInstance,
    type: 'aws_rds_cluster_instance',
    aliases: ['aws:rds/clusterInstance:ClusterInstance'],
    label: 'Aurora instance',
  },
  {
    type: 'aws_rds_global_cluster',
    aliases: ['aws:rds/globalCluster:GlobalCluster'],
    role: 'compute',
    label: 'Aurora global cluster',
    name: 'global_cluster_identifier',
    version: 'engine_version',
    guards: ['deletion_protection'],
  },
  {
    ...cluster,
    type: 'aws_docdb_cluster',
    aliases: ['aws:docdb/cluster:Cluster'],
    label: 'DocumentDB cluster',
  },
  {
    ...clusterInstance,
    type: 'aws_docdb_cluster_instance',
    aliases: ['aws:docdb/clusterInstance:ClusterInstance'],
    label: 'DocumentDB instance',
  },
  {
    ...cluster,
    type: 'aws_neptune_cluster',
    aliases: ['aws:neptune/cluster:Cluster'],
    label: 'Neptune cluster',
    key: 'kms_key_arn',
    parameterGroup: 'neptune_cluster_parameter_group_name',
    replicaOf: 'replication_source_identifier',
  },
  {
    ...clusterInstance,
    type: 'aws_neptune_cluster_instance',
    aliases: ['aws:neptune/clusterInstance:ClusterInstance'],
    label: 'Neptune instance',
  },
  {
    type: 'aws_redshift_cluster',
    aliases: ['aws:redshift/cluster:Cluster'],
    role: 'database',
    label: 'Redshift cluster',
    name: 'cluster_identifier',
    engine: 'redshift',
    finalSnapshot: snapshotUnlessSkipped,
    backupDays: 'automated_snapshot_retention_period',
    dropsBackupsAtZero: true,
    key: 'kms_key_id',
    restoreFrom: 'snapshot_identifier',
    parameterGroup: 'cluster_parameter_group_name',
    restarts: ['node_type', 'number_of_nodes', 'encrypted'],
  },
  {
    ...cache,
    type: 'aws_elasticache_replication_group',
    aliases: ['aws:elasticache/replicationGroup:ReplicationGroup'],
    label: 'ElastiCache replication group',
    name: 'replication_group_id',
    key: 'kms_key_id',
    redundancy: ['num_cache_clusters', 'replicas_per_node_group', 'automatic_failover_enabled'],
  },
  {
    ...cache,
    type: 'aws_elasticache_cluster',
    aliases: ['aws:elasticache/cluster:Cluster'],
    label: 'ElastiCache cluster',
    name: 'cluster_id',
    replicaOf: 'replication_group_id',
  },
  {
    type: 'aws_elasticache_serverless_cache',
    aliases: ['aws:elasticache/serverlessCache:ServerlessCache'],
    role: 'database',
    label: 'ElastiCache serverless cache',
    name: 'name',
    backupDays: 'snapshot_retention_limit',
    key: 'kms_key_id',
  },
  {
    ...cache,
    type: 'aws_memorydb_cluster',
    aliases: ['aws:memorydb/cluster:Cluster'],
    label: 'MemoryDB cluster',
    name: 'name',
    finalSnapshot: { name: 'final_snapshot_name' },
    key: 'kms_key_arn',
    redundancy: ['num_replicas_per_shard'],
  },
  {
    type: 'aws_dynamodb_table',
    aliases: ['aws:dynamodb/table:Table'],
    role: 'database',
    label: 'DynamoDB table',
    name: 'name',
    engine: 'dynamodb',
    guards: ['deletion_protection_enabled'],
    keptBackups: [
      {
        field: 'point_in_time_recovery.enabled',
        when: true,
        what: 'a system backup that AWS takes at the deletion and keeps for 35 days',
        days: 35,
      },
    ],
    backupSwitch: 'point_in_time_recovery.enabled',
    key: 'server_side_encryption.kms_key_arn',
    restoreFrom: 'restore_source_name',
    ...watching([removedReplicas('region_name'), expiry('ttl.enabled')]),
  },
  {
    type: 'aws_opensearch_domain',
    aliases: [
      'aws:opensearch/domain:Domain',
      'aws_elasticsearch_domain',
      'aws:elasticsearch/domain:Domain',
    ],
    role: 'database',
    label: 'OpenSearch domain',
    name: 'domain_name',
    engine: 'opensearch',
    version: 'engine_version',
    key: 'encrypt_at_rest.kms_key_id',
    redundancy: ['cluster_config.instance_count'],
  },
  parameters('aws_db_parameter_group', 'aws:rds/parameterGroup:ParameterGroup'),
  parameters(
    'aws_rds_cluster_parameter_group',
    'aws:rds/clusterParameterGroup:ClusterParameterGroup',
  ),
  parameters(
    'aws_docdb_cluster_parameter_group',
    'aws:docdb/clusterParameterGroup:ClusterParameterGroup',
  ),
  parameters(
    'aws_neptune_cluster_parameter_group',
    'aws:neptune/clusterParameterGroup:ClusterParameterGroup',
  ),
  snapshot(
    'aws_db_snapshot',
    'aws:rds/snapshot:Snapshot',
    'db_snapshot_identifier',
    'db_instance_identifier',
  ),
  snapshot(
    'aws_db_cluster_snapshot',
    'aws:rds/clusterSnapshot:ClusterSnapshot',
    'db_cluster_snapshot_identifier',
    'db_cluster_identifier',
  ),
  snapshot(
    'aws_db_snapshot_copy',
    'aws:rds/snapshotCopy:SnapshotCopy',
    'target_db_snapshot_identifier',
    'source_db_snapshot_identifier',
  ),
  {
    type: 'aws_db_instance_automated_backups_replication',
    aliases: ['aws:rds/instanceAutomatedBackupsReplication:InstanceAutomatedBackupsReplication'],
    role: 'backup',
    label: 'cross-region backup copy',
    name: 'id',
    attributes: ['source_db_instance_arn'],
  },
  {
    type: 'aws_kms_key',
    aliases: [
      'aws:kms/key:Key',
      'aws_kms_replica_key',
      'aws_kms_external_key',
      'aws_kms_replica_external_key',
      'aws:kms/replicaKey:ReplicaKey',
      'aws:kms/externalKey:ExternalKey',
      'aws:kms/replicaExternalKey:ReplicaExternalKey',
    ],
    role: 'key',
    label: 'KMS key',
    name: 'key_id',
    attributes: ['deletion_window_in_days', 'is_enabled', 'enabled', 'key_usage'],
  },
  {
    type: 'aws_s3_bucket',
    aliases: ['aws:s3/bucket:Bucket', 'aws:s3/bucketV2:BucketV2'],
    role: 'bucket',
    label: 'bucket',
    name: 'bucket',
    attributes: ['force_destroy'],
  },
  {
    type: 'aws_backup_vault',
    aliases: ['aws:backup/vault:Vault'],
    role: 'vault',
    label: 'backup vault',
    name: 'name',
    attributes: ['force_destroy', 'recovery_points'],
    protects: arnsInVault,
  },
  {
    type: 'aws_backup_plan',
    aliases: ['aws:backup/plan:Plan'],
    role: 'backup-plan',
    label: 'backup plan',
    name: 'name',
    attributes: ['rule.target_vault_name', 'rules.target_vault_name'],
  },
  {
    type: 'aws_backup_selection',
    aliases: ['aws:backup/selection:Selection'],
    role: 'backup-selection',
    label: 'backup selection',
    name: 'name',
    attributes: ['plan_id', 'resources'],
  },
  {
    type: 'aws_eks_cluster',
    aliases: ['aws:eks/cluster:Cluster'],
    role: 'kubernetes-cluster',
    label: 'EKS cluster',
    name: 'name',
    attributes: ['deletion_protection'],
  },
];
