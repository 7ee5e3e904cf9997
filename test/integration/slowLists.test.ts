import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Backend } from '../lab/Backend.ts';
import { cnpgCrds } from '../lab/crds.ts';
import { eventually } from '../lab/eventually.ts';
import { KubeCluster } from '../lab/KubeCluster.ts';
import { cnpgCluster, namespace } from '../lab/manifests.ts';
import { Postgres } from '../lab/Postgres.ts';
import { type Exchange, type Fault, Relay } from '../lab/Relay.ts';
import { useServers } from '../lab/useServers.ts';
import { assertReport, quicklyStale, reportBecomes } from './expectations.ts';

const PAGE_SIZE = 2;

function isList({ url, isWatch }: Exchange): boolean {
  return url.pathname.endsWith('/clusters') && !isWatch;
}

describe('a kind that is slow to list', () => {
  const [cluster, postgres, relay] = [new KubeCluster(), new Postgres(), new Relay()];
  const backends = [new Backend(), new Backend()];
  let [backend] = backends;
  let present = [...'abcdefghij'].map(letter => `db-${letter}`);
  const deleted: string[] = [];
  /** How many more pages are served. Later ones get the fault. */
  let allowance = 2;
  let fault: Fault = 'silence';
  let watchFault: Fault | undefined;

  const start = (one: Backend): Promise<void> =>
    one.start({
      components: ['orders', 'billing'],
      postgres,
      clusters: { prod: relay.access },
      databaseSafety: { kubernetes: quicklyStale },
    });

  useServers([cluster, postgres, relay, ...backends], async () => {
    await Promise.all([cluster.start(cnpgCrds()), postgres.start()]);
    await cluster.admin.apply(
      namespace('orders'),
      ...present.map(name => cnpgCluster('orders', name)),
    );
    await relay.start(cluster.access('reader'));
    relay.intercept(exchange => {
      if (!exchange.url.pathname.endsWith('/clusters')) return undefined;
      if (exchange.isWatch) return watchFault;
      exchange.url.searchParams.set('limit', String(PAGE_SIZE));
      return allowance-- > 0 ? undefined : fault;
    });
    await start(backend);
  });

  const showsProgress = (count: number, total: number) =>
    eventually(async () => {
      const report = await backend.report('orders');
      assert.match(
        report.sources[0].problem ?? '',
        new RegExp(`${count} of about ${total} so far`),
      );
      assertReport(report, { verdict: deleted.length ? 'destructive' : 'unknown', deleted });
    });

  /** Lets the list end, and returns how often it began again. */
  async function finish(): Promise<number> {
    const from = relay.exchanges.length;
    allowance = Infinity;
    await eventually(async () => assert.ok((await backend.report('orders')).sources[0].complete));
    const { sources } = await reportBecomes(backend, 'orders', {
      verdict: deleted.length ? 'destructive' : 'safe',
      present,
      deleted,
    });
    assert.doesNotMatch(sources[0].problem ?? '', /so far/);
    const pages = relay.exchanges.slice(from).filter(isList);
    return pages.filter(({ url }) => !url.searchParams.has('continue')).length;
  }

  /** Deletes databases behind the collector's back, and stops its next list after two pages. */
  async function interruptRelist(...names: string[]): Promise<void> {
    [allowance, fault, watchFault] = [0, 503, 503];
    await eventually(async () => {
      const { findings } = await backend.report('orders');
      assert.ok(
        findings.some(({ verdict, cause = '' }) => verdict === 'unknown' && /503/.test(cause)),
      );
    });
    for (const name of names) await cluster.admin.delete(cnpgCluster('orders', name));
    present = present.filter(name => !names.includes(name));
    [allowance, watchFault] = [2, undefined];
    await showsProgress(2 * PAGE_SIZE, present.length);
    deleted.push(...names);
  }

  it('shows its progress, and vouches for nothing until it is through', async () => {
    await showsProgress(2 * PAGE_SIZE, present.length);
    assertReport(await backend.report('billing'), { verdict: 'unknown', present: [] });
  });

  it('goes on from its last page on another replica', async () => {
    await backend.stop('SIGKILL');
    backend = backends[1];
    await start(backend);
    assert.equal(await finish(), 0);
  });

  it('removes what has vanished only at its end, on either side of an interruption', async () => {
    await interruptRelist('db-b', 'db-i');
    assert.equal(await finish(), 0);
  });

  it('goes on when its token has expired and the server offers another', async () => {
    await interruptRelist('db-a');
    await cluster.admin.apply(namespace('later'));
    await cluster.compact();
    const from = relay.exchanges.length;
    await finish();
    const pages = relay.exchanges.slice(from).filter(isList);
    const refused = pages.findIndex(({ status }) => status === 410);
    assert.ok(refused >= 0, 'The server refused the token.');
    assert.ok(pages[refused + 1].url.searchParams.has('continue'));
  });

  it('starts over when the server offers none', async () => {
    await interruptRelist('db-j');
    const from = relay.exchanges.length;
    fault = 410;
    await eventually(() => assert.ok(relay.exchanges.slice(from).some(one => one.status === 410)));
    assert.equal(await finish(), 1);
  });
});
