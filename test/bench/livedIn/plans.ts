import { type Change, type Values } from '../plans/Change.ts';
import { generateChanges } from '../plans/generateChanges.ts';
import { jsonPlan } from '../plans/jsonPlan.ts';
import { rdsInstance } from '../plans/rdsInstance.ts';
import { randomUuid, seededRandom } from '../seededRandom.ts';
import { postgresManifest } from './dumps.ts';
import { PER_ROOT, serviceName, times } from './shape.ts';

const DEPLOY = generateChanges({ resources: 10, databases: 0 });

function unchanged(type: string, name: string, values: Values): Change {
  const provider = `registry.opentofu.org/hashicorp/${type.split('_')[0]}`;
  return { type, name, provider, action: 'no-op', before: values, after: values, unknown: [] };
}

function deleted(change: Change): Change {
  return { ...change, action: 'delete', after: null };
}

/**
 * Of every ten plans, six are plain deploys. One each updates an RDS instance, deletes one, deletes
 * a CloudNativePG cluster and deletes a namespace that is empty.
 */
export function pendingPlan(root: number, number: number): string {
  const random = seededRandom(root + 1);
  const tags = { 'backstage.io/kubernetes-id': serviceName(root) };
  const rds = times(PER_ROOT, index =>
    unchanged('aws_db_instance', `db_${index}`, {
      ...rdsInstance(`${serviceName(root)}-rds-${index}`, randomUuid(random)),
      tags,
    }),
  );
  const postgres = times(PER_ROOT, index =>
    unchanged('kubernetes_manifest', `pg_${index}`, { manifest: postgresManifest(root, index) }),
  );
  const scratch = unchanged('kubernetes_namespace', 'scratch', {
    metadata: [{ name: `scratch-${root}` }],
  });
  const kind = (root * PER_ROOT + number) % 10;
  if (kind === 1) rds[0] = { ...rds[0], action: 'update', after: { ...rds[0].after, iops: 9 } };
  if (kind === 4) rds[1] = deleted(rds[1]);
  if (kind === 6) postgres[0] = deleted(postgres[0]);
  return jsonPlan([...rds, ...postgres, kind === 9 ? deleted(scratch) : scratch, ...DEPLOY]);
}

/** With only the values that matter, as the whole of them would pass the limit on uploads. */
export function massDeletion(count: number): string {
  const changes = times(count, number => ({
    address: `aws_db_instance.tenant[${number}]`,
    mode: 'managed',
    type: 'aws_db_instance',
    provider_name: 'registry.opentofu.org/hashicorp/aws',
    change: {
      actions: ['delete'],
      before: {
        identifier: `tenant-${number}`,
        arn: `arn:aws:rds:eu-west-1:123456789012:db:tenant-${number}`,
        engine: 'postgres',
        skip_final_snapshot: true,
        delete_automated_backups: true,
        backup_retention_period: 7,
      },
      after: null,
    },
  }));
  return JSON.stringify({ format_version: '1.2', resource_changes: changes });
}
