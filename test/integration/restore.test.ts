import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import type { RemedyStep } from '@database-safety/engine';
import { loadAll } from 'js-yaml';
import { Backend } from '../lab/Backend.ts';
import { check, cli } from '../lab/cli.ts';
import { cnpgCrds } from '../lab/crds.ts';
import { eventually } from '../lab/eventually.ts';
import { execute } from '../lab/execute.ts';
import type { Manifest } from '../lab/KubeClient.ts';
import { KubeCluster } from '../lab/KubeCluster.ts';
import { namespace } from '../lab/manifests.ts';
import { program } from '../lab/programs.ts';
import { useServers } from '../lab/useServers.ts';
import { scratchFolder } from '../lab/workspace.ts';
import * as cases from './restoreCases.ts';

interface Restore {
  outcome: string;
  summary: string;
  rescue: RemedyStep[];
  ways: { title: string; until?: string; steps: RemedyStep[] }[];
}

describe('the way back, on a real API server', () => {
  const kube = new KubeCluster(['persistentvolume-binder']);
  const backend = new Backend();
  const folder = scratchFolder('restore');
  useServers([kube, backend], () =>
    kube.start([...cnpgCrds(), ...cases.restoreCrds()], { controllers: true }),
  );

  function file(content: string) {
    const path = join(folder, `${randomUUID()}.yaml`);
    writeFileSync(path, content);
    return path;
  }

  function paste(command: string) {
    const PATH = dirname(program('kubernetes', 'kubectl')) + delimiter + process.env.PATH;
    const env = { PATH, HOME: folder, KUBECONFIG: kube.kubeconfig('admin') };
    return execute('sh', ['-ec', command], { env });
  }

  const reader = () => ['--kubeconfig', kube.kubeconfig('reader')];
  const dump = async () => file((await cli(['dump', ...reader()])).stdout);
  const gone = (object: Manifest) =>
    eventually(() => assert.rejects(kube.admin.get(object), /404/));

  async function restore(name: string, before: string): Promise<Restore> {
    const args = ['restore', name, '--live', before, ...reader(), '--format', 'json'];
    const { stdout, stderr } = await cli(args);
    assert.ok(stdout, stderr);
    return JSON.parse(stdout);
  }

  /** Does as the steps say, but for those that need an operator or AWS. Returns what they create. */
  async function follow(steps: RemedyStep[], { dryRun = false } = {}): Promise<Manifest[]> {
    const manifests = steps.flatMap(({ code, language }) => (language === 'yaml' && code) || []);
    if (manifests.length) {
      const rest = `${JSON.stringify(namespace('other'))}\n`;
      const sides = ['--before', file(rest), '--after', file([rest, ...manifests].join('---\n'))];
      const { report } = await check(...sides, ...reader());
      assert.deepEqual(report.findings, []);
      assert.equal(report.verdict, 'safe');
    }
    for (const { code = '', language } of steps) {
      if (language === 'yaml')
        await paste(
          `kubectl create --validate=strict ${dryRun ? '--dry-run=server' : ''} -f ${file(code)}`,
        );
      else if (/^kubectl (?!cnpg)/.test(code)) await paste(code);
    }
    return manifests.flatMap(code => loadAll(code) as Manifest[]);
  }

  async function createWithDisks(name: string, policy: string) {
    const wanted = cases.cluster(name, { tablespaces: undefined });
    await kube.admin.apply(namespace(name), wanted);
    const owner = await kube.admin.get(wanted);
    const disks = ['pg-1', 'pg-1-wal'].map(claim => cases.disk(owner, claim, policy));
    await kube.admin.apply(...disks.flat());
    const claims = disks.map(([, claim]) => claim);
    await areBound(claims);
    return { wanted, claims };
  }

  async function areBound(objects: Manifest[]) {
    const claims = objects.filter(({ kind }) => kind === 'PersistentVolumeClaim');
    assert.equal(claims.length, 2);
    for (const claim of claims) {
      await eventually(async () => {
        const { status } = await kube.admin.get(claim);
        assert.equal((status as { phase: string }).phase, 'Bound');
      });
    }
  }

  const methods = [
    ['the in-tree store', 'in-tree', cases.inTree, ['Cluster', 'ScheduledBackup']],
    [
      'the Barman plugin',
      'plugin',
      cases.withPlugin,
      ['ObjectStore', 'Cluster', 'ScheduledBackup'],
    ],
    [
      'volume snapshots',
      'snapshots',
      cases.withSnapshots,
      ['VolumeSnapshotContent', 'VolumeSnapshot', 'Cluster', 'ScheduledBackup'],
    ],
  ] as const;
  for (const [method, name, objectsIn, kinds] of methods) {
    it(`restores from ${method}, beside the running Cluster and after its namespace has gone`, async () => {
      await kube.admin.apply(namespace(name), ...objectsIn(name));
      const before = await dump();
      const quiet = await restore(`${name}/pg`, before);
      const [twin] = await follow(quiet.ways[0].steps, { dryRun: true });
      assert.equal(twin.metadata.name, 'pg-restored');

      await kube.admin.delete(namespace(name));
      await gone(namespace(name));
      const { outcome, ways } = await restore(`${name}/pg`, before);
      assert.equal(outcome, 'recoverable');
      assert.equal(ways.length, 1);
      const created = await follow(ways[0].steps);
      assert.deepEqual([...new Set(created.map(({ kind }) => kind))], kinds);
      assert.equal(created.find(({ kind }) => kind === 'Cluster')?.metadata.name, 'pg');
    });
  }

  it('moves an empty namesake out of the old archive, and restores beside it', async () => {
    const objects = [...cases.inTree('again'), ...cases.withPlugin('again-too')];
    await kube.admin.apply(namespace('again'), namespace('again-too'), ...objects);
    const before = await dump();
    for (const old of objects.filter(({ kind }) => kind === 'Cluster')) {
      const name = `${old.metadata.namespace}/pg`;
      await kube.admin.delete(old);
      await kube.admin.apply(old);
      const { summary, ways } = await restore(name, before);
      assert.match(summary, /It started empty/);
      assert.ok(ways[0].until);
      assert.equal((await follow(ways[0].steps))[0].metadata.name, 'pg-restored');
      assert.equal((await restore(name, before)).ways[0].until, undefined);
    }
  });

  it('binds retained volumes to claims that a new Cluster adopts', async () => {
    const { wanted, claims } = await createWithDisks('retained', 'Retain');
    const before = await dump();
    await kube.admin.delete(wanted);
    await Promise.all(claims.map(gone));
    const { outcome, rescue, ways } = await restore('retained/pg', before);
    assert.deepEqual([outcome, rescue], ['recoverable', []]);
    await areBound(await follow(ways[0].steps));
  });

  it('saves volumes that are about to be deleted', async () => {
    const { wanted, claims } = await createWithDisks('going', 'Delete');
    const before = await dump();
    await kube.admin.delete(wanted);
    await Promise.all(claims.map(gone));
    await kube.admin.apply(wanted);
    const first = await restore('going/pg', before);
    assert.match(`${first.outcome}: ${first.summary}`, /^unknown: Act now/);
    await follow(first.rescue);
    const { outcome, ways } = await restore('going/pg', before);
    assert.equal(outcome, 'recoverable');
    await areBound(await follow(ways[0].steps));
  });

  it('gets from the portal what it knew before the loss', async () => {
    await kube.admin.apply(namespace('portal'), ...cases.inTree('portal'));
    await backend.start({ components: ['portal'], clusters: { prod: kube.access('reader') } });
    const ask = () =>
      eventually(async () => {
        const args = ['restore', 'portal/pg', '--portal', backend.url, '--format', 'json'];
        const { stdout, stderr } = await cli(args, { DATABASE_SAFETY_TOKEN: backend.token });
        assert.ok(stdout, stderr);
        return JSON.parse(stdout) as Restore;
      });
    await eventually(async () => assert.match((await ask()).summary, /^What would survive/));
    await kube.admin.delete(cases.cluster('portal'));
    await eventually(async () => assert.match((await ask()).summary, /^What survives/));
    const [restored] = await follow((await ask()).ways[0].steps);
    assert.equal(restored.metadata.name, 'pg');
    await backend.stop();
  });

  const managed = [
    cases.ack('cloud', 'DBInstance'),
    cases.ack('cloud', 'DBCluster'),
    cases.crossplane('rds.aws.upbound.io/v1beta3', 'Instance', 'cloud'),
    cases.crossplane('rds.aws.upbound.io/v1beta2', 'Cluster', 'cloud'),
    cases.crossplane('rds.aws.m.upbound.io/v1beta1', 'Instance', 'cloud'),
    cases.crossplane('rds.aws.m.upbound.io/v1beta1', 'Cluster', 'cloud'),
  ];
  for (const object of managed) {
    it(`restores a ${object.kind} of ${object.apiVersion} from its final snapshot or its backups`, async () => {
      await kube.admin.apply(namespace('cloud'), object);
      const before = await dump();
      await kube.admin.delete(object);
      // As its controller would, once AWS has accepted the deletion.
      if (object.metadata.finalizers) {
        const target = `${object.kind}/${object.metadata.name}`;
        await paste(
          `kubectl -n cloud patch ${target} --type merge -p '{"metadata":{"finalizers":null}}'`,
        );
      }
      const { ways } = await restore(object.metadata.name, before);
      assert.match(ways.map(({ title }) => title).join(), /final snapshot.*automated backups/);
      for (const { steps } of ways) {
        const [created] = await follow(steps, { dryRun: true });
        assert.deepEqual(
          [created.kind, created.metadata.name],
          [object.kind, object.metadata.name],
        );
      }
    });
  }
});
