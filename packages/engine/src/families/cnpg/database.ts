import { keptBy } from '../../cloud/managed';
import { patchSpec } from '../../kubernetes/kubectl';
import { objectHandle } from '../../model/handles';
import { defineKind } from '../../model/Kind';
import { fields, text } from '../../support/shape';
import { code } from '../../support/wording';
import { backupsOf } from './backups';
import { cnpgCluster } from './cluster';
import { GROUP, inBuildOf } from './kinds';

const cnpgDatabaseShape = fields({
  spec: fields({
    name: text,
    cluster: fields({ name: text }),
    databaseReclaimPolicy: text,
    ensure: text,
  }),
});

/** One database inside a CloudNativePG Cluster. */
export const cnpgDatabase = defineKind({
  group: GROUP,
  kind: 'Database',
  signature: ['spec.databaseReclaimPolicy', 'spec.ensure', 'spec.isTemplate', 'spec.localeCollate'],
  shape: cnpgDatabaseShape,
  settings: ({ spec: { databaseReclaimPolicy: policy = 'retain', ensure = 'present' } = {} }) => [
    {
      role: 'retain',
      field: 'spec.databaseReclaimPolicy',
      value: policy,
      level: Number(policy !== 'delete'),
    },
    { role: 'exists', field: 'spec.ensure', value: ensure, level: Number(ensure !== 'absent') },
  ],
  assess: ({ spec }, { object, cluster, seen }) => {
    const parentName = spec?.cluster?.name ?? '';
    const parent = cluster.get(inBuildOf(object, cnpgCluster), object.namespace, parentName);
    const backups =
      parent && backupsOf(cnpgCluster.bodyOf(parent), { object: parent, cluster, seen: 'live' });
    const policy = spec?.databaseReclaimPolicy ?? (seen === 'partial' ? undefined : 'retain');
    const unseen = policy
      ? `Its Cluster ${code(parentName)} is not visible, so its backups cannot be checked.`
      : 'This input does not show `databaseReclaimPolicy`; the plan as JSON does.';
    const retain = patchSpec('To keep the database, set this first.', object, {
      databaseReclaimPolicy: 'retain',
    });
    return {
      name: object.name,
      cheapestGuard: keptBy(retain),
      identifier: spec?.name,
      kind: 'CloudNativePG database',
      role: 'primary',
      parent: parentName,
      partOf: objectHandle(cluster, { ...object, kind: cnpgCluster.kind, name: parentName }),
      engine: 'postgres',
      health: { state: 'unknown', summary: `Part of ${code(parentName)}` },
      policy: policy ? { value: policy, origin: '`spec.databaseReclaimPolicy`' } : undefined,
      backups: `Those of ${code(parentName)}`,
      lastBackup: backups?.last,
      recoveryWindow: backups?.window,
      holdings: [],
      deletion: {
        kept:
          policy && policy !== 'delete'
            ? 'Its reclaim policy is `retain`, so only the object goes and the database stays in its Cluster.'
            : undefined,
        copies: backups?.copies ?? [],
        doubt: backups && policy ? undefined : unseen,
        loss: backups
          ? `The database is dropped, and its Cluster ${code(parentName)} has no backup.`
          : '',
        safeguards: [retain],
      },
      uses: [],
      facts: policy ? [`\`spec.databaseReclaimPolicy\` is ${code(policy)}`] : [],
    };
  },
});
