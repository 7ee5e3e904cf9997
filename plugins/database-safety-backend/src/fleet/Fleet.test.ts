import { change, cnpg, plan, rds, service, storageClass, tainted } from '../__testUtils__/inputs';
import { TestPortal, travel } from '../__testUtils__/TestPortal';
import { DAY, HOUR } from '../support/time';

const tagged = (name: string, actions: string[], values = {}) =>
  rds(name, actions, { tags: { 'backstage.io/kubernetes-id': 'orders' }, ...values });
const namespaceDeleted = plan([
  change('kubernetes_namespace.orders', ['delete'], { metadata: [{ name: 'orders' }] }),
]);
const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'orders' } };

describe('live state', () => {
  it('judges a pending plan again when the cluster changes', async () => {
    const prod: unknown[] = [namespace, storageClass, cnpg('other', { namespace: 'elsewhere' })];
    const portal = await TestPortal.start({ clusters: { prod }, entities: [service('orders')] });
    const { id, verdict } = await portal.upload(namespaceDeleted);
    expect(verdict).toBe('safe');
    prod.push(cnpg('orders'));
    await portal.runTasks();
    expect([(await portal.plan(id)).verdict, (await portal.entity('orders')).verdict]).toEqual([
      'destructive',
      'destructive',
    ]);
  });

  it('keeps a database that has disappeared in view for a while', async () => {
    const prod = [namespace, storageClass, cnpg('orders')];
    const portal = await TestPortal.start({ clusters: { prod }, entities: [service('orders')] });
    prod.pop();
    await portal.runTasks();
    expect((await portal.entity('orders')).databases).toMatchObject([
      { health: { state: 'deleted' }, ifDeleted: 'lost', deletedAt: expect.any(String) },
    ]);
    travel(8 * DAY);
    await portal.runTasks();
    expect((await portal.entity('orders')).databases).toEqual([]);
  });

  it('finds a namespace’s databases in a dump that lacks the Namespace, beside one that has it', async () => {
    const portal = await TestPortal.start({
      clusters: { prod: [storageClass, cnpg('orders')], dev: [namespace, cnpg('other')] },
    });
    expect((await portal.upload(namespaceDeleted)).verdict).toBe('destructive');
  });

  it('keeps a staging plan away from its production namesake', async () => {
    const portal = await TestPortal.start({
      clusters: { prod: [cnpg('orders')], staging: [cnpg('orders')] },
      config: { roots: [{ root: 'staging/**', clusters: ['staging'] }] },
    });
    const bound = await portal.upload(plan([tainted('orders')]), { root: 'staging/db' });
    expect(bound.databases.map(({ cluster }) => cluster)).toEqual(['staging']);
    const unbound = await portal.upload(plan([tainted('orders')]), { root: 'elsewhere' });
    expect(unbound.databases.map(({ cluster, verdict }) => `${cluster} ${verdict}`).sort()).toEqual(
      ['prod destructive', 'staging destructive'],
    );
  });

  it('turns unknown only what depends on a stale cluster', async () => {
    const portal = await TestPortal.start({
      clusters: { prod: [namespace, cnpg('web')], staging: [namespace, cnpg('api')] },
      config: {
        clusters: [{ name: 'staging', staleAfter: { minutes: 10 } }],
        roots: ['prod', 'staging'].map(name => ({ root: name, clusters: [name] })),
      },
      entities: [service('web'), service('api')],
    });
    travel(HOUR);
    const verdictOf = async (body: string, root: string) =>
      (await portal.upload(body, { root })).verdict;
    expect(await portal.entity('api')).toMatchObject({
      verdict: 'unknown',
      databases: [{ name: 'api-pg' }],
      sources: [{ name: 'staging', complete: false }],
    });
    expect((await portal.entity('web')).verdict).toBe('safe');
    expect(await verdictOf(namespaceDeleted, 'staging')).toBe('unknown');
    expect(await verdictOf(namespaceDeleted, 'prod')).toBe('safe');
    expect(await verdictOf(plan([rds('db', ['update'])]), 'staging')).toBe('safe');
  });

  it('is unknown where a root is bound to a cluster that is not read', async () => {
    const portal = await TestPortal.start({ clusters: { prod: [namespace] } });
    const bucketDeleted = plan([change('aws_s3_bucket.files', ['delete'], { bucket: 'files' })]);
    expect((await portal.upload(bucketDeleted, { cluster: 'prod' })).verdict).toBe('safe');
    expect((await portal.upload(bucketDeleted, { cluster: 'prdo' })).findings).toMatchObject([
      { verdict: 'unknown', cause: 'No cluster of that name is read.' },
    ]);
  });

  it('is unknown for an entity whose cluster has never been read', async () => {
    const portal = await TestPortal.start({
      config: { clusters: [{ name: 'prod', dump: 'missing.yaml' }] },
      entities: [service('orders')],
    });
    expect(await portal.entity('orders')).toMatchObject({
      verdict: 'unknown',
      findings: [{ cause: expect.stringContaining('ENOENT') }],
    });
  });
});

describe('roots', () => {
  const start = () => TestPortal.start({ entities: [service('orders')] });
  const listed = async (portal: TestPortal) =>
    (await portal.entity('orders')).databases.map(({ name, health }) =>
      health.state === 'deleted' ? `${name} deleted` : name,
    );

  it('lists what exists, not what a pull request proposes', async () => {
    const portal = await start();
    const created = {
      ...tagged('proposed', ['create']),
      change: { actions: ['create'], before: null, after: { identifier: 'proposed' } },
    };
    await portal.upload(
      plan([tagged('existing', ['no-op']), created], { timestamp: '2024-05-02T08:00:00Z' }),
    );
    expect((await portal.entity('orders')).databases).toMatchObject([
      { name: 'existing', observedAt: '2024-05-02T08:00:00.000Z' },
    ]);
  });

  it('removes a database only when a whole, newer plan lacks it', async () => {
    const portal = await start();
    await portal.upload(plan([tagged('a', ['no-op']), tagged('b', ['no-op'])]));
    await portal.upload(plan([tagged('a', ['no-op'])], { complete: false }));
    await portal.upload(plan([], { timestamp: '2020-01-01T00:00:00Z' }));
    await portal.upload('No changes. Your infrastructure matches the configuration.');
    expect(await listed(portal)).toEqual(['a', 'b']);
    await portal.upload(plan([tagged('a', ['no-op'])]));
    expect(await listed(portal)).toEqual(['b deleted', 'a']);
  });

  it('turns unknown when a root stops reporting, and recovers with its next plan', async () => {
    const portal = await start();
    await portal.upload(plan([tagged('a', ['no-op'])]));
    travel(31 * DAY);
    expect(await portal.entity('orders')).toMatchObject({
      verdict: 'unknown',
      findings: [{ cause: expect.stringContaining('stopped reporting') }],
    });
    await portal.upload(plan([tagged('a', ['no-op'])]), { ref: 'main' });
    expect((await portal.entity('orders')).verdict).toBe('safe');
  });

  it('finds the database of another root behind a deleted key', async () => {
    const portal = await start();
    const arn = 'arn:aws:kms:eu-west-1:111122223333:key/k-1';
    const { id } = await portal.upload(
      plan([change('aws_kms_key.main', ['delete'], { arn, key_id: 'k-1' })]),
      { root: 'keys' },
    );
    await portal.upload(plan([tagged('a', ['no-op'], { kms_key_id: arn })]), { root: 'db' });
    expect((await portal.plan(id)).findings).toMatchObject([
      { verdict: 'destructive', subject: 'key' },
    ]);
  });
});
