import { gate, policy, startCompany } from '../__testUtils__/company';
import { cnpg, plan, storageClass } from '../__testUtils__/inputs';
import { archived, backup, namespace, ORDERS_ID, startHolding } from '../__testUtils__/losses';
import { db, holding, startOrders } from '../__testUtils__/roots';
import { type TestPortal, travel } from '../__testUtils__/TestPortal';
import { DAY, isoTime } from '../support/time';

const incidentOf = async (portal: TestPortal) =>
  (await portal.entity('orders')).findings[0]?.incident;
const acknowledge = async (portal: TestPortal, as?: string, id?: string, reason = 'Restored.') =>
  (
    await portal
      .call('post', `/incidents/${id ?? (await incidentOf(portal))}/acknowledge`, as)
      .send({ reason })
  ).status;

describe('a database that vanishes', () => {
  it('is destructive on the card, in the fleet and in search, and its owners are told once', async () => {
    const { portal, become, alarms } = await startHolding([cnpg('orders')]);
    await become();
    await portal.runTasks();
    expect(await portal.entity('orders')).toMatchObject({
      verdict: 'destructive',
      findings: [{ rule: 'database-lost', outcome: 'lost', headline: '`orders-pg` is gone.' }],
    });
    const { body } = await portal.call('get', '/overviews/databases?q=lost&fate=lost');
    expect(body.items).toMatchObject([{ name: 'orders-pg', verdict: 'destructive', fate: 'lost' }]);
    expect((await portal.call('get', '/databases')).body.totals).toMatchObject({
      verdicts: { destructive: 1, safe: 1 },
      outcomes: { lost: 1 },
      deleted: 1,
      lost: 1,
    });
    expect(alarms()).toMatchObject([
      { recipients: { entityRef: ['group:default/shop'] }, payload: { severity: 'critical' } },
    ]);
  });

  it('stays so through time and a re-creation, with the old one’s restore, and gates nothing', async () => {
    const { portal, become } = await startHolding([archived(), backup]);
    await become();
    travel(20 * DAY);
    await become(cnpg('orders', { uid: 'second', labels: {} }));
    const report = await portal.entity('orders');
    expect(report).toMatchObject({
      verdict: 'destructive',
      findings: [{ outcome: 'recoverable' }],
    });
    expect(report.risks[0].remedy.summary).toMatch(/^Restore the lost database first/);
    const { body } = await portal.call('get', '/restore').query({ id: ORDERS_ID }).expect(200);
    expect(JSON.stringify(body.ways)).toContain('s3://backups/orders');
    expect((await gate(portal, await portal.upload(plan([]), { entity: 'orders' }))).allowed).toBe(
      true,
    );
  });

  it('is acknowledged by an owner, with a reason', async () => {
    const { portal, become } = await startHolding([cnpg('orders')]);
    await become();
    const id = await incidentOf(portal);
    expect([
      await acknowledge(portal),
      await acknowledge(portal, 'bob'),
      await acknowledge(portal, 'sam', id, ' '),
      await acknowledge(portal, 'sam', 'other'),
    ]).toEqual([403, 403, 400, 404]);
    expect([
      await acknowledge(portal, 'sam'),
      await acknowledge(portal, 'sam', id),
      await acknowledge(portal, 'sue', id),
    ]).toEqual([204, 204, 409]);
    expect(await portal.entity('orders', 'sam')).toMatchObject({
      findings: [],
      databases: [
        { incidents: [{ id, acknowledgment: { by: 'user:default/sam', reason: 'Restored.' } }] },
      ],
    });
    travel(8 * DAY);
    await portal.runTasks();
    expect((await portal.entity('orders')).databases).toEqual([]);
  });

  it('keeps what was known before its namespace began to empty', async () => {
    const { portal, become } = await startHolding([archived(), backup]);
    await become(namespace('orders', { deletionTimestamp: isoTime() }), archived());
    await become(namespace('orders', { deletionTimestamp: isoTime() }));
    expect(await portal.entity('orders')).toMatchObject({
      findings: [{ outcome: 'recoverable' }],
      databases: [{ recoveryWindow: { continuous: true } }],
    });
  });

  it('says first that its volume can still be saved, for as long as it can', async () => {
    const claim = {
      apiVersion: 'v1',
      kind: 'PersistentVolumeClaim',
      metadata: {
        name: 'orders-pg-1',
        namespace: 'orders',
        labels: { 'cnpg.io/cluster': 'orders-pg' },
        ownerReferences: [
          { apiVersion: 'postgresql.cnpg.io/v1', kind: 'Cluster', name: 'orders-pg' },
        ],
      },
      spec: { volumeName: 'pv-1' },
    };
    const volume = {
      apiVersion: 'v1',
      kind: 'PersistentVolume',
      metadata: { name: 'pv-1' },
      spec: {
        persistentVolumeReclaimPolicy: 'Delete',
        claimRef: { namespace: 'orders', name: 'orders-pg-1' },
      },
    };
    const { portal, become } = await startHolding([cnpg('orders'), claim, volume]);
    await become(
      {
        ...claim,
        metadata: { ...claim.metadata, ownerReferences: [], deletionTimestamp: isoTime() },
      },
      volume,
    );
    const [urgent] = (await portal.entity('orders')).findings;
    expect([urgent.headline, urgent.remedy.steps[0].code]).toEqual([
      expect.stringMatching(/^Act now/),
      expect.stringMatching(/pv-1.*Retain/s),
    ]);
    await become();
    expect((await portal.entity('orders')).findings).toMatchObject([
      { headline: '`orders-pg` is gone.' },
    ]);
  });

  it('was never lost if the very same one is back', async () => {
    const { portal, become } = await startHolding([archived()]);
    await become();
    await become(archived());
    expect((await portal.entity('orders')).verdict).toBe('safe');
  });

  it('is hidden, with its restore, from whoever cannot see it', async () => {
    const clusters = { prod: [storageClass, namespace('ledger'), cnpg('orders'), cnpg('ledger')] };
    const portal = await startCompany({}, { clusters, features: [policy()] });
    clusters.prod.pop();
    await portal.runTasks();
    const [{ incident, database }] = (await portal.entity('ledger')).findings;
    expect(await acknowledge(portal, 'bob', incident)).toBe(404);
    await portal.call('get', '/restore', 'bob').query({ id: database }).expect(404);
  });
});

it.each([
  [{ uid: 'one' }, { uid: 'two' }],
  [{ creationTimestamp: '2025-01-01T00:00:00Z' }, { creationTimestamp: '2026-01-01T00:00:00Z' }],
])('notices a database that is replaced between two reads, by %j', async (before, after) => {
  const { portal, become } = await startHolding([cnpg('orders', before)]);
  await become(cnpg('orders', after));
  expect(await portal.entity('orders')).toMatchObject({
    verdict: 'destructive',
    databases: [{ health: { state: 'healthy' }, incidents: [{ kind: 'replaced' }] }],
  });
});

it('makes one notification of many losses, also where they trickle in', async () => {
  const many = ['a', 'b', 'c', 'd'].map(name => cnpg('orders', { name }));
  const { become, alarms } = await startHolding(many);
  await become(many[0]);
  await become();
  expect(alarms().map(({ payload }) => payload.title.slice(0, 11))).toEqual([
    '3 databases',
    '4 databases',
  ]);
  expect(new Set(alarms().map(({ payload }) => payload.scope)).size).toBe(1);
});

it.each([
  ['cannot be read', 'Unable to connect to the server'],
  ['has no database at all', [storageClass, namespace('orders')]],
  ['is of other namespaces', [storageClass, cnpg('ledger')]],
])('sees no loss in a dump that %s', async (_, next) => {
  const clusters = {
    prod: [storageClass, namespace('orders'), cnpg('orders'), cnpg('ledger')] as unknown[],
  };
  const portal = await startCompany({}, { clusters });
  clusters.prod = next as unknown[];
  await portal.runTasks();
  expect((await portal.entity('orders')).findings.filter(({ incident }) => incident)).toEqual([]);
  expect(portal.notifications.send).not.toHaveBeenCalled();
});

describe('in a root', () => {
  const other = { ...db('other'), address: 'aws_db_instance.other' };

  it('notices a database that the next plan lacks', async () => {
    const portal = await startOrders();
    await portal.upload(plan([db('a'), other]));
    await portal.upload(plan([other]));
    expect((await portal.entity('orders')).findings).toMatchObject([{ rule: 'database-lost' }]);
    await portal.upload(plan([db('a'), other]));
    expect((await portal.entity('orders')).verdict).toBe('destructive');
  });

  it.each([
    [true, 'destructive'],
    [false, 'safe'],
  ])(
    'takes an empty state as a loss only if the plan found it deleted: %s',
    async (hasDrift, verdict) => {
      const portal = await startOrders();
      await portal.upload(holding('a'));
      const created = {
        ...db('a'),
        change: { actions: ['create'], before: null, after: { identifier: 'a' } },
      };
      await portal.upload(plan([created], { resource_drift: hasDrift ? [db('a', 'delete')] : [] }));
      expect((await portal.entity('orders')).verdict).toBe(verdict);
    },
  );

  it.each([
    ['db-AAAA', 'db-BBBB', 'destructive'],
    ['a', 'db-BBBB', 'safe'],
  ])('takes the id %s followed by %s as %s', async (before, after, verdict) => {
    const portal = await startOrders();
    for (const id of [before, after]) await portal.upload(plan([db('a', 'no-op', { id })]));
    expect((await portal.entity('orders')).verdict).toBe(verdict);
  });

  it('takes the loss back when another root reports it', async () => {
    const portal = await startOrders();
    await portal.upload(plan([db('a'), other]));
    await portal.upload(plan([other]));
    await portal.upload(holding('a'), { root: 'moved' });
    expect(await portal.entity('orders')).toMatchObject({
      verdict: 'safe',
      databases: [{ source: 'root moved' }, {}],
    });
  });
});
