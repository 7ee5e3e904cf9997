import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Backend } from '../lab/Backend.ts';
import { cnpgCrds } from '../lab/crds.ts';
import { delayUntil, eventually } from '../lab/eventually.ts';
import { KubeCluster } from '../lab/KubeCluster.ts';
import { cnpgCluster, namespace } from '../lab/manifests.ts';
import { Relay } from '../lab/Relay.ts';
import { useServers } from '../lab/useServers.ts';
import { assertReport } from './expectations.ts';

/** More than the collector asks for in one page. */
const MANY = 520;
/** The collector asks for no path more often than this. */
const ASKS_EVERY_MS = 30_000;

describe('a cluster under `kubernetes:`', () => {
  const [cluster, relay, silent, backend] = [
    new KubeCluster(),
    new Relay(),
    new Relay(),
    new Backend(),
  ];
  const components = ['orders', 'search', 'quiet'];
  useServers([cluster, relay, silent, backend], async () => {
    await cluster.start(cnpgCrds());
    await cluster.admin.apply(...[...components, 'bulk'].map(namespace), cnpgCluster('search'));
    for (let index = 0; index < MANY; index++) {
      await cluster.admin.apply({ ...cnpgCluster('bulk', `bulk-${index}`), status: undefined });
    }
    await relay.start(cluster.access('reader'));
    await silent.start(cluster.access('reader'));
    silent.intercept(() => 'silence');
    // The plugin has no config at all, and the cluster that never answers comes first.
    await backend.start({ components, clusters: { mute: silent.access, prod: relay.access } });
  });

  const shows = (component: string, expected: Parameters<typeof assertReport>[1]) => async () =>
    assertReport(await backend.report(component), expected);

  it('is read with no config, while another accepts connections and never answers', async () => {
    await eventually(shows('search', { verdict: 'safe', present: ['search-pg'] }));
    const [{ cluster: name, matches }] = (await backend.report('search')).databases;
    assert.equal(name, 'prod');
    assert.match(matches[0].reason, /kubernetes-id/);
    await eventually(() => assert.ok(silent.exchanges.length));
  });

  it('is listed in pages, and databases without an entity are listed too', async () => {
    const ids = new Set<string>();
    let page = await backend.databases();
    assert.equal(page.totalCount, MANY + 1);
    for (let turn = 0; turn < MANY; turn++) {
      page.items.forEach(({ id }) => ids.add(id));
      if (!page.nextCursor) break;
      page = await backend.databases({ cursor: page.nextCursor });
    }
    assert.equal(ids.size, MANY + 1);
    assert.ok(relay.exchanges.some(({ url }) => url.searchParams.get('continue')));
  });

  it('shows a database as it is created, changed and deleted', async t => {
    await cluster.admin.apply(cnpgCluster('orders'));
    const created = await delayUntil(shows('orders', { verdict: 'safe', present: ['orders-pg'] }));

    await cluster.admin.apply(cnpgCluster('orders', 'orders-pg', '16.6'));
    const changed = await delayUntil(async () =>
      assert.equal((await backend.report('orders')).databases[0].version, '16.6'),
    );

    const [{ survives }] = (await backend.report('orders')).databases;
    await cluster.admin.delete(cnpgCluster('orders'));
    const deleted = await delayUntil(shows('orders', { present: [], deleted: ['orders-pg'] }));
    assert.equal((await backend.report('orders')).databases[0].survives, survives);
    t.diagnostic(`Visible after: created ${created} ms, changed ${changed}, deleted ${deleted}`);

    await cluster.admin.apply(cnpgCluster('orders'));
    await eventually(shows('orders', { present: ['orders-pg'], deleted: [] }));
  });

  it('gets no request from a thousand page views', async t => {
    // The collector's own requests can fall into a round of views, but not into every one of them.
    await eventually(
      async () => {
        const [before, startedAt] = [relay.exchanges.length, Date.now()];
        await Promise.all(
          Array.from({ length: 10 }, async () => {
            for (let view = 0; view < 100; view++) await backend.report('search');
          }),
        );
        const elapsed = Date.now() - startedAt;
        const paths = relay.exchanges.slice(before).map(({ url }) => url.pathname);
        t.diagnostic(`1,000 views took ${elapsed} ms, beside ${paths.length} cluster requests`);
        // On a machine so slow that no round fits between them, they are allowed for.
        const allowed = elapsed < ASKS_EVERY_MS / 3 ? 0 : 1 + elapsed / ASKS_EVERY_MS;
        for (const path of paths) {
          assert.ok(paths.filter(one => one === path).length <= allowed, path);
        }
      },
      { timeoutMs: 180_000 },
    );
  });

  it('is watched for more than a minute at a time', () => {
    const seconds = relay.exchanges
      .filter(({ url, isWatch }) => isWatch && url.pathname.endsWith('/clusters'))
      .map(({ url }) => Number(url.searchParams.get('timeoutSeconds')));
    assert.ok(Math.max(...seconds) > 60, String(seconds));
  });

  it('is only ever read, and never asked for Secrets or anything the role forbids', () => {
    const offending = relay.exchanges.filter(
      ({ method, status, url }) =>
        method !== 'GET' || status === 403 || /secret/.test(url.pathname),
    );
    assert.deepEqual(offending, []);
  });

  it('does not call an entity safe whose database may be in the silent cluster', async () => {
    await eventually(shows('quiet', { verdict: 'unknown', present: [], cause: /`mute`.*answer/ }));
  });
});
