import { cnpg, entity, plan, service, storageClass, tainted } from '../__testUtils__/inputs';
import { TestPortal, travel } from '../__testUtils__/TestPortal';
import { MINUTE } from '../support/time';

const revisionOf = async (portal: TestPortal) => (await portal.knex('revision').first()).value;

const entitiesWrittenSince = (portal: TestPortal, revision: number) =>
  portal.knex('facts').where('collection', 'entity').where('revision', '>', revision).pluck('key');

async function startWithDoomedDatabase(entities) {
  const portal = await TestPortal.start({
    entities,
    clusters: { prod: [storageClass, cnpg('orders')] },
  });
  await portal.upload(plan([tainted('orders')]));
  return portal;
}

function serve(portal: TestPortal, served) {
  jest.spyOn(portal.catalog, 'getEntityByRef').mockResolvedValue(served);
}

it.each([
  ['newly registered', []],
  ['just annotated', [entity('Component:orders')]],
])('answers for an entity that is %s, without writing', async (_, copied) => {
  const portal = await startWithDoomedDatabase(copied);
  const revision = await revisionOf(portal);
  serve(portal, service('orders'));
  const reports = await Promise.all([1, 2, 3].map(() => portal.entity('orders')));
  expect(reports.map(({ verdict }) => verdict)).toEqual(Array(3).fill('destructive'));
  expect(await revisionOf(portal)).toBe(revision);
});

it('stores in the background what a view has learnt', async () => {
  const portal = await startWithDoomedDatabase([]);
  const revision = await revisionOf(portal);
  serve(portal, entity('User:pat'));
  await portal.entity('user:pat');
  await portal.runTasks();
  expect(await entitiesWrittenSince(portal, revision)).toEqual(['user:default/pat']);
});

it('follows the catalog back, when a change that a view has seen is undone', async () => {
  const portal = await startWithDoomedDatabase([service('orders')]);
  serve(portal, entity('Component:orders'));
  expect((await portal.entity('orders')).databases).toEqual([]);
  for (const _ of ['stores the view', 'copies the catalog']) {
    travel(MINUTE);
    await portal.runTasks();
  }
  const { body } = await portal.call('get', '/databases').expect(200);
  expect(body.items[0].matches).toMatchObject([{ entityRef: 'component:default/orders' }]);
});

it('writes only the entity that has changed', async () => {
  const portal = await startWithDoomedDatabase(['a', 'b', 'c'].map(name => service(name)));
  const revision = await revisionOf(portal);
  jest.spyOn(portal.catalog, 'streamEntities').mockImplementation(async function* stream() {
    yield [service('a'), service('b', 'other-team'), service('c')];
  });
  travel(MINUTE);
  await portal.runTasks();
  expect(await entitiesWrittenSince(portal, revision)).toEqual(['component:default/b']);
});
