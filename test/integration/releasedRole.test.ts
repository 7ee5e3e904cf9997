import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import type { Report } from '@database-safety/engine';
import { Backend } from '../lab/Backend.ts';
import { check, cli } from '../lab/cli.ts';
import { cnpgCrds, crd } from '../lab/crds.ts';
import { eventually } from '../lab/eventually.ts';
import { execute } from '../lab/execute.ts';
import { KubeCluster } from '../lab/KubeCluster.ts';
import { cnpgCluster, namespace, shippedRole, statefulPostgres } from '../lab/manifests.ts';
import { program } from '../lab/programs.ts';
import { useServers } from '../lab/useServers.ts';
import { scratchFolder } from '../lab/workspace.ts';
import { reportBecomes } from './expectations.ts';

const folder = scratchFolder('dumps');

function save(name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function namespaceDeletion(name: string): string {
  const type = 'kubernetes_namespace';
  const change = { actions: ['delete'], before: { metadata: [{ name }] }, after: null };
  const changes = [{ address: `${type}.it`, mode: 'managed', type, change }];
  return save(`${name}.json`, JSON.stringify({ format_version: '1.2', resource_changes: changes }));
}

function essenceOf({ verdict, findings, databases }: Report): unknown {
  return {
    verdict,
    findings: findings.map(({ rule, outcome }) => `${rule} ${outcome}`).sort(),
    databases: databases.map(({ name, ifDeleted }) => `${name} ${ifDeleted}`).sort(),
  };
}

describe('a cluster whose role is that of version 1', () => {
  const [cluster, backend] = [new KubeCluster(), new Backend()];
  useServers([cluster, backend], async () => {
    await cluster.start([
      ...cnpgCrds(),
      crd('postgres-operator.crunchydata.com', 'v1beta1', 'PostgresCluster'),
    ]);
    await cluster.admin.apply(
      shippedRole('test/released/cluster-role.yaml'),
      ...['orders', 'forum', 'empty'].map(namespace),
      cnpgCluster('orders'),
      ...statefulPostgres('forum', 'store'),
    );
    await backend.start({
      components: ['orders', 'forum'],
      clusters: { prod: cluster.access('reader') },
    });
  });

  it('keeps its verdicts, and is told what more it could read', async () => {
    const { sources } = await reportBecomes(backend, 'orders', {
      verdict: 'safe',
      present: ['orders-pg'],
    });
    assert.equal(sources[0].complete, true);
    assert.deepEqual(sources[0].couldRead?.toSorted(), [
      'postgresclusters.postgres-operator.crunchydata.com',
      'statefulsets.apps',
      'validatingadmissionpolicies.admissionregistration.k8s.io',
      'validatingadmissionpolicybindings.admissionregistration.k8s.io',
    ]);
    const { report } = await check(
      namespaceDeletion('empty'),
      '--kubeconfig',
      cluster.kubeconfig('reader'),
    );
    assert.equal(report.verdict, 'safe');
  });

  it('finds a database by its image once the role is upgraded', async () => {
    await cluster.admin.apply(shippedRole());
    await eventually(async () => {
      const { report } = await check('--kubeconfig', cluster.kubeconfig('reader'));
      assert.equal(report.sources[0].couldRead, undefined);
      assert.ok(report.databases.some(({ name }) => name === 'data-store-0'));
    });
  });

  it('gives one verdict through the API, its own dump and kubectl’s', async () => {
    const kubeconfig = ['--kubeconfig', cluster.kubeconfig('reader')];
    const kinds = 'namespaces,clusters.postgresql.cnpg.io,statefulsets,pvc,pv,storageclasses';
    const dumps = [
      save('own.json', (await cli(['dump', ...kubeconfig])).stdout),
      save(
        'kubectl.yaml',
        await execute(program('kubernetes', 'kubectl'), [
          ...kubeconfig,
          `--cache-dir=${folder}`,
          ...['get', kinds, '-A', '-o', 'yaml'],
        ]),
      ),
    ];
    const expected = {
      orders: 'destructive',
      forum: 'destructive',
      empty: 'safe',
      elsewhere: 'unknown',
    };
    for (const [name, verdict] of Object.entries(expected)) {
      const plan = namespaceDeletion(name);
      const { report } = await check(plan, ...kubeconfig);
      assert.equal(report.verdict, verdict, name);
      for (const dump of dumps)
        assert.deepEqual(essenceOf((await check(plan, '--live', dump)).report), essenceOf(report));
    }
  });

  it('writes no dump for an account that may read nothing', async () => {
    const { code, stdout, stderr } = await cli([
      'dump',
      '--kubeconfig',
      cluster.kubeconfig('stranger'),
    ]);
    assert.deepEqual([code, stdout], [2, '']);
    assert.match(stderr, /403/);
  });
});
