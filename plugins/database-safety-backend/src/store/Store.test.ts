import { mockServices, TestDatabases } from '@backstage/backend-test-utils';
import { plan, rds } from '../__testUtils__/inputs';
import { Fleet } from '../fleet/Fleet';
import { readUpload } from '../plans/readUpload';
import { Inventories } from '../plans/Inventories';
import { Uploads } from '../plans/Uploads';
import { readSettings } from '../settings';
import type { Fact } from './records';
import { Store } from './Store';

jest.setTimeout(120_000);

// PostgreSQL joins in where BACKSTAGE_TEST_DATABASE_POSTGRES18_CONNECTION_STRING is set.
const databases = TestDatabases.create({ ids: ['SQLITE_3', 'POSTGRES_18'], disableDocker: true });

const cluster = (name: string, problem?: string): Fact => ({
  collection: 'cluster',
  key: name,
  body: { name, problem },
});
const key = { repo: 'default', root: 'main', workspace: 'default', ref: 'pr-1' };

async function changes(store: Store, since: number): Promise<Fact[]> {
  const all: Fact[] = [];
  await store.facts.eachChangedSince(since, fact => all.push(fact));
  return all;
}

describe.each(databases.eachSupportedId())('the store on %s', id => {
  async function open() {
    const knex = await databases.init(id);
    return { knex, store: await Store.create(mockServices.database({ knex })) };
  }

  it('hands out what changed since a revision, removals included', async () => {
    const { store } = await open();
    await store.put([cluster('a'), cluster('b')]);
    const seen = await store.revision();
    await store.put([cluster('a', 'first'), cluster('a', 'second')]);
    await store.put([{ collection: 'cluster', key: 'b' }]);
    expect(await changes(store, seen)).toEqual([
      cluster('a', 'second'),
      { collection: 'cluster', key: 'b' },
    ]);
  });

  it('pages through many writes without losing one', async () => {
    const { store } = await open();
    for (let batch = 0; batch < 4; batch++)
      await store.put(Array.from({ length: 1_300 }, (_, index) => cluster(`${batch}-${index}`)));
    expect(new Set((await changes(store, 0)).map(fact => fact.key)).size).toBe(5_200);
  });

  it('keeps text as text', async () => {
    const { store } = await open();
    const hostile = `'; drop table facts; -- ? \\ "\u{1f4a5}`;
    await store.put([cluster(hostile, `${hostile}\u0000`)]);
    expect(await store.facts.get('cluster', hostile)).toEqual({
      name: hostile,
      problem: `${hostile}\u0000`,
    });
  });

  it('writes nothing of a write that fails', async () => {
    const { store } = await open();
    const failing = store.write(async ({ facts }) => {
      await facts.put([cluster('a')]);
      throw new Error('halfway');
    });
    await expect(failing).rejects.toThrow('halfway');
    expect([await store.revision(), await changes(store, 0)]).toEqual([0, []]);
  });

  it('leaves exactly one of racing uploads pending', async () => {
    const { store } = await open();
    const settings = readSettings(mockServices.rootConfig());
    const replicas = [0, 1].map(
      () =>
        new Uploads(
          store,
          new Fleet({ store, settings, expectedClusters: [] }),
          new Inventories(store, settings),
          settings,
        ),
    );
    await Promise.all(
      Array.from({ length: 12 }, (_, index) =>
        replicas[index % 2].add(
          key,
          readUpload(Buffer.from(plan([rds(`db${index}`, ['delete'])])), {}),
        ),
      ),
    );
    const states = (await store.plans.ofKey(key)).map(({ state }) => state);
    expect([states.length, states.filter(state => state === 'pending').length]).toEqual([12, 1]);
  });

  it('migrates down and up again', async () => {
    const { knex } = await open();
    await knex.migrate.rollback({ directory: `${__dirname}/../../migrations` }, true);
    expect(await knex.schema.hasTable('plans')).toBe(false);
    expect(await (await Store.create(mockServices.database({ knex }))).revision()).toBe(0);
  });
});
