import { mockServices } from '@backstage/backend-test-utils';
import { Judge, objectKey, reduceObject } from '@database-safety/engine/internal';
import { change, cnpg, plan, service, storageClass, tainted } from '../__testUtils__/inputs';
import { memoryDatabase, TestPortal, travel } from '../__testUtils__/TestPortal';
import { readSettings } from '../settings';
import { Store } from '../store/Store';
import { Slices } from '../support/pacing';
import { isoTime, MINUTE } from '../support/time';
import { Backlog } from './Backlog';
import { Fleet } from './Fleet';
import { objectFactKey } from './Mirror';

const ORDERS = 'component:default/orders';
const NAMES = ['orders', 'ledger', 'web'];
const namespace = (name: string) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });

let knex: ReturnType<typeof memoryDatabase>;
afterEach(() => knex.destroy());

/** A second replica that judges nothing in the background, and what it is seen to judge. */
async function start() {
  const config = { clusters: [{ name: 'dev', staleAfter: { minutes: 1 } }] };
  knex = memoryDatabase();
  const portal = await TestPortal.start({
    knex,
    clusters: {
      prod: [storageClass, namespace('empty'), ...NAMES.map(name => cnpg(name))],
      dev: [storageClass],
    },
    entities: NAMES.map(name => service(name)),
    config,
  });
  const plans = {
    orders: await portal.upload(plan([tainted('orders')]), { root: 'orders' }),
    ledger: await portal.upload(plan([tainted('ledger')]), { root: 'ledger' }),
    empty: await portal.upload(
      plan([change('kubernetes_namespace.empty', ['delete'], { metadata: [{ name: 'empty' }] })]),
      { root: 'empty' },
    ),
  };
  const store = await Store.create(mockServices.database({ knex }));
  await portal.stop();
  const settings = readSettings(mockServices.rootConfig({ data: { databaseSafety: config } }));
  const fleet = new Fleet({ store, settings, expectedClusters: [] });
  await fleet.current();
  const [objects, sources] = [
    jest.spyOn(Judge.prototype, 'object'),
    jest.spyOn(Judge.prototype, 'planInSteps'),
  ];
  const judged = () =>
    [
      ...objects.mock.calls.map(([, { name }]) => name),
      ...sources.mock.calls.map(([, { source }]) => source),
    ].sort();
  const put = (raw: unknown) => {
    const object = reduceObject(raw)!;
    const key = objectFactKey('prod', objectKey(object));
    return store.put([{ collection: 'object', key, body: { cluster: 'prod', object } }]);
  };
  return { fleet, plans, judged, put, store };
}

it('judges only what one entity shows after a storage class is edited, and all of that', async () => {
  const { fleet, judged, put } = await start();
  await put({ ...storageClass, reclaimPolicy: 'Retain' });
  const [entry] = (await fleet.current({ entity: ORDERS })).databases.entriesOf(ORDERS);
  expect(entry).toMatchObject({
    database: { ifDeleted: 'unknown' },
    findings: [{ outcome: 'unknown' }],
  });
  expect(judged()).toEqual(['orders-pg', 'plan orders (pr-1)', 'root orders']);
});

it('judges only the plan that is asked for after an empty cluster goes stale', async () => {
  const { fleet, judged, plans } = await start();
  jest.spyOn(Backlog.prototype, 'age').mockReturnValue(false);
  travel(2 * MINUTE);
  await fleet.current({ entity: 'component:default/web' });
  expect(judged()).toEqual([]);
  const { id } = plans.empty;
  expect((await fleet.current({ plan: id })).plans.get(id)?.judgment.findings).toMatchObject([
    { rule: 'source-stale' },
  ]);
  expect(judged()).toEqual(['plan empty (pr-1)']);
});

it('shows an entity a plan that has only now come to reach it', async () => {
  const { fleet, plans, put } = await start();
  await put(cnpg('web', { name: 'second', namespace: 'empty' }));
  const entity = 'component:default/web';
  expect((await fleet.current({ entity })).plansOf([entity])).toMatchObject([
    { record: { id: plans.empty.id }, judgment: { findings: [{ verdict: 'destructive' }] } },
  ]);
});

it('leaves a root’s other plans alone when an upload only confirms its state', async () => {
  const { fleet, judged, store } = await start();
  const [[key, root]] = (await fleet.stored()).records.roots;
  await store.put([{ collection: 'root', key, body: { ...root, reportedAt: isoTime() } }]);
  await fleet.current();
  expect(judged()).toEqual([`root ${root.root}`]);
});

it('makes a judgment again if what it read changed while it was put down', async () => {
  const { fleet, plans, put } = await start();
  const stored = (await fleet.current()).plans.get(plans.orders.id)!;
  jest.spyOn(Slices.prototype, 'isOver', 'get').mockReturnValue(true);
  let edit: Promise<unknown> | undefined;
  let isEdited = false;
  const { judgment } = await fleet.judge(function* slowly(state) {
    const result = yield* state.judgePlan(stored.plan, stored.record);
    edit ??= put({ ...storageClass, reclaimPolicy: 'Retain' })
      .then(() => fleet.stored())
      .then(() => (isEdited = true));
    while (!isEdited) yield;
    return result;
  });
  expect(judgment.findings).toMatchObject([{ outcome: 'unknown' }]);
});
