import { type DatabaseType, isDatabaseType } from '../../cloud/CloudType';
import { builtInTypes } from '../../cloud/TypeTable';
import { databaseType } from '../managed';

export interface ManagedType {
  group: string;
  kind: string;
  type: DatabaseType;
  /** Fields that the older, hand-written providers spell their own way. */
  spellings?: Record<string, string>;
}

const PROVIDER_AWS_SPELLINGS = {
  final_snapshot_identifier: 'finalDBSnapshotIdentifier',
  instance_class: 'dbInstanceClass',
  kms_key_id: 'kmsKeyID',
  multi_az: 'multiAZ',
  replicate_source_db: 'sourceDBInstanceID',
  arn: 'dbInstanceARN',
  status: 'dbInstanceStatus',
};

export const managedTypes: ManagedType[] = [
  ...builtInTypes.filter(isDatabaseType).flatMap(type => {
    const [group, kind = ''] = type.crossplane ?? [];
    return group
      ? ['upbound.io', 'm.upbound.io'].map(domain => ({ group: `${group}.${domain}`, kind, type }))
      : [];
  }),
  {
    group: 'rds.aws.crossplane.io',
    kind: 'DBInstance',
    type: databaseType('aws_db_instance'),
    spellings: PROVIDER_AWS_SPELLINGS,
  },
  {
    group: 'rds.aws.crossplane.io',
    kind: 'DBCluster',
    type: databaseType('aws_rds_cluster'),
    spellings: { ...PROVIDER_AWS_SPELLINGS, arn: 'dbClusterARN', status: 'status' },
  },
  {
    group: 'database.aws.crossplane.io',
    kind: 'RDSInstance',
    type: databaseType('aws_db_instance'),
    spellings: {
      ...PROVIDER_AWS_SPELLINGS,
      arn: 'dbInstanceArn',
      kms_key_id: 'kmsKeyId',
      skip_final_snapshot: 'skipFinalSnapshotBeforeDeletion',
    },
  },
  {
    group: 'postgresql.sql.crossplane.io',
    kind: 'Database',
    type: databaseType('postgresql_database'),
  },
  { group: 'mysql.sql.crossplane.io', kind: 'Database', type: databaseType('mysql_database') },
];
