import type { Values } from './Change.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

const UNSET = words(`
  allow_major_version_upgrade db_subnet_group_name domain_dns_ips enabled_cloudwatch_logs_exports
  final_snapshot_identifier manage_master_user_password master_user_secret_kms_key_id password_wo
  password_wo_version snapshot_identifier tags timeouts upgrade_storage_config`);

const EMPTY = words(`
  backup_target character_set_name custom_iam_instance_profile database_insights_mode domain
  domain_auth_secret_arn domain_fqdn domain_iam_role_name domain_ou engine_lifecycle_support
  hosted_zone_id identifier_prefix monitoring_role_arn nchar_character_set_name network_type
  performance_insights_kms_key_id replica_mode replicate_source_db timezone upgrade_rollout_order`);

/** What the provider works out anew for a replacement. */
export const COMPUTED = words(`
  address arn availability_zone backup_target backup_window ca_cert_identifier character_set_name
  database_insights_mode db_subnet_group_name domain_fqdn endpoint engine_lifecycle_support
  engine_version_actual hosted_zone_id id identifier_prefix iops kms_key_id latest_restorable_time
  license_model listener_endpoint maintenance_window master_user_secret
  master_user_secret_kms_key_id monitoring_role_arn multi_az nchar_character_set_name network_type
  option_group_name parameter_group_name performance_insights_kms_key_id
  performance_insights_retention_period port replica_mode replicas resource_id snapshot_identifier
  status storage_throughput tags_all timezone upgrade_rollout_order vpc_security_group_ids`);

/** The state of an `aws_db_instance`, with every attribute that the AWS provider 6 writes. */
export function rdsInstance(identifier: string, uuid: string): Values {
  const address = `${identifier}.aaaaaaaaaa.eu-west-1.rds.amazonaws.com`;
  const id = `db-${uuid.replaceAll('-', '').slice(0, 26).toUpperCase()}`;
  return {
    ...Object.fromEntries(UNSET.map(name => [name, null])),
    ...Object.fromEntries(EMPTY.map(name => [name, ''])),
    address,
    arn: `arn:aws:rds:eu-west-1:123456789012:db:${identifier}`,
    endpoint: `${address}:5432`,
    id,
    identifier,
    resource_id: id,
    kms_key_id: `arn:aws:kms:eu-west-1:123456789012:key/${uuid}`,
    password: 'not-a-secret',
    allocated_storage: 100,
    apply_immediately: false,
    auto_minor_version_upgrade: true,
    availability_zone: 'eu-west-1a',
    backup_retention_period: 7,
    backup_window: '13:14-13:44',
    blue_green_update: [],
    ca_cert_identifier: 'rds-ca-default',
    copy_tags_to_snapshot: false,
    customer_owned_ip_enabled: false,
    db_name: 'app',
    dedicated_log_volume: false,
    delete_automated_backups: true,
    deletion_protection: false,
    engine: 'postgres',
    engine_version: '16.4',
    engine_version_actual: '16.4',
    iam_database_authentication_enabled: false,
    instance_class: 'db.m6g.large',
    iops: 0,
    latest_restorable_time: '2026-12-25T11:25:19Z',
    license_model: 'general-public-license',
    listener_endpoint: [],
    maintenance_window: 'wed:06:38-wed:07:08',
    master_user_secret: [],
    max_allocated_storage: 0,
    monitoring_interval: 0,
    multi_az: false,
    option_group_name: 'default:postgres-16-4',
    parameter_group_name: 'default.postgres16',
    performance_insights_enabled: false,
    performance_insights_retention_period: 0,
    port: 5432,
    publicly_accessible: false,
    region: 'eu-west-1',
    replicas: [],
    restore_to_point_in_time: [],
    s3_import: [],
    skip_final_snapshot: true,
    status: 'available',
    storage_encrypted: true,
    storage_throughput: 0,
    storage_type: 'gp3',
    tags_all: {},
    username: 'app_owner',
    vpc_security_group_ids: ['sg-76eb7d6e75fdea575'],
  };
}
