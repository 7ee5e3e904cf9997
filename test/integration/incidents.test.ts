import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Backend } from '../lab/Backend.ts';
import { argoApplicationCrd, cnpgCrds } from '../lab/crds.ts';
import { eventually } from '../lab/eventually.ts';
import { KubeCluster } from '../lab/KubeCluster.ts';
import { cnpgCluster, HEALTHY, namespace, pruningApplication } from '../lab/manifests.ts';
import { TofuRoot } from '../lab/TofuRoot.ts';
import { useServers } from '../lab/useServers.ts';
import { type Expected, quicklyStale, reportBecomes } from './expectations.ts';

describe('production, and a staging cluster that is also the Argo CD hub', () => {
  const [prod, staging, backend] = [new KubeCluster(), new KubeCluster(), new Backend()];
  const components = ['orders', 'billing', 'search'];
  useServers([prod, staging, backend], async () => {
    await Promise.all([
      prod.start(cnpgCrds()),
      staging.start([...cnpgCrds(), argoApplicationCrd()]),
    ]);
    await prod.admin.apply(...components.map(namespace));
    await staging.admin.apply(...[...components, 'argocd'].map(namespace));
    await backend.start({
      components,
      clusters: { prod: prod.access('reader'), staging: staging.access('reader') },
      databaseSafety: {
        kubernetes: quicklyStale,
        clusters: [{ name: 'prod', aliases: [prod.url] }],
        roots: [
          { root: 'prod/*', clusters: ['prod'] },
          { root: 'staging/*', clusters: ['staging'] },
        ],
      },
    });
  });

  const becomes = (component: string, expected: Expected) =>
    reportBecomes(backend, component, expected);

  const verdictsByCluster = (component: string, expected: object) =>
    eventually(async () => {
      const { databases } = await backend.report(component);
      assert.deepEqual(
        databases.map(one => [one.cluster, one.verdict]).sort(),
        Object.entries(expected),
      );
    });

  const plans = { prod: '', staging: '' };

  it('stops the replacement of a tainted Cluster, until the offered command is run', async () => {
    const { status, ...manifest } = cnpgCluster('orders');
    const tofu = new TofuRoot(prod);
    await tofu.init({
      orders: {
        manifest,
        wait: { fields: { 'status.phase': HEALTHY } },
        timeouts: { create: '10s' },
      },
    });
    // The restore outlasts the timeout, which taints the resource, and then succeeds.
    const { code, stderr } = await tofu.apply();
    assert.equal(code, 1);
    assert.match(stderr, /timed out|deadline/i);
    const path = await prod.admin.pathOf(manifest);
    const { apiVersion, kind } = manifest;
    await prod.admin.call('PATCH', `${path}/status?fieldManager=operator`, {
      apiVersion,
      kind,
      status,
    });
    await becomes('orders', { verdict: 'safe', present: ['orders-pg'] });

    const key = { root: 'prod/orders', ref: 'pr-1' };
    const tainted = await backend.upload(await tofu.plan(), key);
    assert.equal(tainted.verdict, 'destructive');
    assert.deepEqual(tainted.entityRefs, ['component:default/orders']);
    const { findings } = await becomes('orders', {
      verdict: 'destructive',
      present: ['orders-pg'],
      cause: /healthy.*tainted/,
    });

    const command = findings[0].remedy.steps.find(step => step.code?.includes('untaint'))?.code;
    assert.match(command ?? '', /^tofu untaint /);
    await tofu.paste(command ?? '');
    plans.prod = (await backend.upload(await tofu.plan(), key)).id;
    await becomes('orders', { verdict: 'safe', present: ['orders-pg'] });
    assert.equal((await backend.plan(tainted.id)).state, 'superseded');
  });

  it('finds the hub’s prune on the other cluster’s database', async () => {
    const database = cnpgCluster('billing');
    for (const cluster of [prod, staging]) await cluster.admin.apply(database);
    const application = pruningApplication('billing', { server: prod.url }, database);
    await staging.admin.apply(application);
    await verdictsByCluster('billing', { prod: 'destructive', staging: 'safe' });
    await becomes('billing', { verdict: 'destructive', cause: /Argo CD prune/ });

    await staging.admin.delete(application);
    await verdictsByCluster('billing', { prod: 'safe', staging: 'safe' });
  });

  it('leaves production’s namesake out of a staging plan', async () => {
    await prod.admin.apply(cnpgCluster('search'));
    const tofu = new TofuRoot(staging);
    await tofu.init({ search: { manifest: { ...cnpgCluster('search'), status: undefined } } });
    assert.equal((await tofu.apply()).code, 0);
    await becomes('search', { present: ['search-pg', 'search-pg'] });

    const plan = await backend.upload(await tofu.plan('-destroy'), {
      root: 'staging/search',
      ref: 'pr-2',
    });
    plans.staging = plan.id;
    assert.deepEqual(
      plan.databases.map(({ cluster }) => cluster),
      ['staging'],
    );
    await verdictsByCluster('search', { prod: 'safe', staging: 'destructive' });
  });

  it('keeps a plan blocked when its cluster dies, and the other cluster’s plan passing', async () => {
    assert.ok(plans.prod && plans.staging, 'The tests above have uploaded no plans.');
    await staging.killApiServer();
    await eventually(async () => {
      const { verdict, findings } = await backend.plan(plans.staging);
      assert.equal(verdict, 'destructive');
      assert.ok(findings.some(({ rule }) => rule === 'source-stale'));
    });
    await eventually(async () => assert.equal((await backend.plan(plans.prod)).verdict, 'safe'));
  });
});
