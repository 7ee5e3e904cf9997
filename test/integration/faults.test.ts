import assert from 'node:assert/strict';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { Backend } from '../lab/Backend.ts';
import { ackInstanceCrd, cnpgCrds, crd } from '../lab/crds.ts';
import { eventually } from '../lab/eventually.ts';
import { KubeCluster } from '../lab/KubeCluster.ts';
import { ackInstance, cnpgCluster, namespace, shippedRole } from '../lab/manifests.ts';
import { type Fault, Relay } from '../lab/Relay.ts';
import { useServers } from '../lab/useServers.ts';
import { type Expected, quicklyStale, reportBecomes } from './expectations.ts';

describe('a cluster in trouble', () => {
  const [cluster, relay, backend] = [new KubeCluster(), new Relay(), new Backend()];
  const components = ['orders', 'restart', 'expiry', 'outage', 'billing'];
  useServers([cluster, relay, backend], async () => {
    await cluster.start(cnpgCrds());
    await cluster.admin.apply(...components.map(namespace), cnpgCluster('orders'));
    await relay.start(cluster.access('reader'));
    await backend.start({
      components,
      clusters: { prod: relay.access },
      databaseSafety: { kubernetes: quicklyStale },
    });
  });

  const becomes = (component: string, expected: Expected) =>
    reportBecomes(backend, component, expected);
  const intact = { present: ['orders-pg'], deleted: [] };
  const recovers = () => becomes('orders', { verdict: 'safe', ...intact });
  const turnsUnknown = (cause: RegExp) =>
    becomes('orders', { verdict: 'unknown', cause, ...intact });

  function breakEveryRequest(fault: Fault): void {
    relay.intercept(() => fault);
    relay.dropConnections();
  }

  beforeEach(recovers);
  afterEach(() => relay.heal());

  it('keeps its last state while the API server is down, and follows it again', async () => {
    await cluster.killApiServer();
    const { sources } = await turnsUnknown(/reach/);
    assert.equal(sources[0].complete, false);
    assert.ok(sources[0].problem && sources[0].observedAt, 'It shows the cause and the age.');

    await cluster.startApiServer();
    await cluster.admin.apply(cnpgCluster('restart'));
    await becomes('restart', { verdict: 'safe', present: ['restart-pg'] });
    await recovers();
  });

  it('lists again when its resource version has expired', async () => {
    await cluster.admin.apply(cnpgCluster('expiry', 'old'));
    await becomes('expiry', { present: ['old'] });

    // The changes fall between two watches, and the second asks for a version that is long gone.
    async function change(): Promise<void> {
      await cluster.admin.delete(cnpgCluster('expiry', 'old'));
      await cluster.admin.apply(cnpgCluster('expiry', 'new'));
    }
    let changes: Promise<void> | undefined;
    const from = relay.exchanges.length;
    const hasExpired = (): boolean => relay.exchanges.slice(from).some(one => one.isExpired);
    relay.intercept(async ({ url, isWatch }) => {
      if (!url.pathname.endsWith('/clusters')) return;
      if (isWatch && !hasExpired()) {
        await (changes ??= change());
        url.searchParams.set('resourceVersion', '1');
      }
    });
    await eventually(() => assert.ok(hasExpired()));
    await becomes('expiry', { verdict: 'destructive', present: ['new'], deleted: ['old'] });
    await recovers();
  });

  it('learns of a deletion that was made while the watch was down', async () => {
    await cluster.admin.apply(cnpgCluster('outage'));
    await becomes('outage', { verdict: 'safe', present: ['outage-pg'] });
    breakEveryRequest('reset');
    await cluster.admin.delete(cnpgCluster('outage'));
    await becomes('outage', { verdict: 'unknown', present: ['outage-pg'] });

    relay.heal();
    await becomes('outage', { present: [], deleted: ['outage-pg'] });
  });

  it('says so when its token is revoked', async () => {
    await cluster.startApiServer({ revoked: 'reader' });
    await turnsUnknown(/401/);
    await cluster.startApiServer();
    await recovers();
  });

  it('says so when it is throttled, and does not hammer the server', async () => {
    const [from, startedAt] = [relay.exchanges.length, Date.now()];
    breakEveryRequest(429);
    await turnsUnknown(/429/);
    const paths = relay.exchanges.slice(from).map(({ url }) => url.pathname);
    const allowed = 3 + (Date.now() - startedAt) / 1000;
    for (const path of paths) assert.ok(paths.filter(one => one === path).length <= allowed, path);
    relay.heal();
    await recovers();
  });

  it('says so when it stops answering', async () => {
    relay.intercept(() => 'silence');
    await turnsUnknown(/answer/);
    relay.heal();
    await recovers();
  });

  it('says so when one kind goes silent while the rest answer', async () => {
    relay.intercept(({ url }) => (url.pathname.endsWith('/clusters') ? 'silence' : undefined));
    await turnsUnknown(/answer/);
    relay.heal();
    await recovers();
  });

  it('notices a CRD that is installed later', async () => {
    await cluster.admin.apply(ackInstanceCrd(), ackInstance('billing'));
    await becomes('billing', { verdict: 'safe', present: ['billing-rds'] });
  });

  it('notices the CRD of an operator that it has no family for', async () => {
    const from = relay.exchanges.length;
    await cluster.admin.apply(crd('moco.cybozu.com', 'v1beta2', 'MySQLCluster'));
    await eventually(() =>
      assert.ok(relay.exchanges.slice(from).some(({ url }) => /mysqlclusters/.test(url.pathname))),
    );
  });

  it('doubts only what depends on a forbidden kind', async () => {
    const role = shippedRole();
    const rules = role.rules.filter(({ apiGroups }) => !apiGroups.includes('rds.services.k8s.aws'));
    await cluster.admin.apply({ ...role, rules });
    try {
      await becomes('billing', { verdict: 'unknown', present: ['billing-rds'], cause: /403/ });
      await cluster.admin.apply(cnpgCluster('orders', 'orders-pg', '16.6'));
      await eventually(async () => assert.equal((await recovers()).databases[0].version, '16.6'));
    } finally {
      await cluster.admin.apply(role);
    }
    await becomes('billing', { verdict: 'safe', present: ['billing-rds'] });
  });

  it('shows the databases of a deleted CRD as deleted, even if it missed the events', async () => {
    breakEveryRequest('reset');
    await cluster.admin.delete(ackInstanceCrd());
    await eventually(() => assert.rejects(cluster.admin.get(ackInstanceCrd()), /404/));
    relay.heal();
    await becomes('billing', { verdict: 'destructive', present: [], deleted: ['billing-rds'] });
    await eventually(async () => assert.equal((await recovers()).sources[0].problem, undefined));
  });
});
