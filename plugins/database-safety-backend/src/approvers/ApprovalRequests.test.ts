import { decide, end, startCompany } from '../__testUtils__/company';
import {
  change,
  cnpg,
  entity,
  plan,
  rds,
  service,
  storageClass,
  tainted,
} from '../__testUtils__/inputs';
import { sentBy } from '../__testUtils__/notifications';
import { memoryDatabase, travel } from '../__testUtils__/TestPortal';
import { HistoryReader } from '../store/HistoryRows';
import { MINUTE } from '../support/time';

const [SHOP, BANK, PLATFORM] = ['shop', 'bank', 'platform'].map(name => `group:default/${name}`);
const orders = plan([tainted('orders')]);
const byAnn = { author: 'ann' };
const tags = { 'backstage.io/kubernetes-id': 'orders' };
const drop = (name: string, values = {}) => rds(name, ['delete'], { tags, ...values });
const dropNamespace = (name: string) =>
  change('kubernetes_namespace.x', ['delete'], { metadata: [{ name }] });

async function told(body = orders, config = {}) {
  const portal = await startCompany(config);
  const uploaded = await portal.upload(body, byAnn);
  return { portal, uploaded, first: await sentBy(portal) };
}

describe('whoever must approve', () => {
  it('is told once, whatever is re-planned, restarted or run beside it', async () => {
    const knex = memoryDatabase();
    const portal = await startCompany({}, { knex });
    const { id } = await portal.upload(orders, byAnn);
    expect(await sentBy(portal)).toMatchObject([
      {
        to: [SHOP],
        title: 'Approval needed: orders-pg in pr-1',
        description: expect.stringMatching(/^Applying this plan destroys orders-pg and its data\./),
        link: `/database-safety/plans/${id}`,
        severity: 'high',
      },
    ]);
    await portal.upload(plan([tainted('orders'), rds('db', ['update'])]), byAnn);
    expect([await sentBy(portal), await sentBy(await startCompany({}, { knex }))]).toEqual([
      [],
      [],
    ]);
    await knex.destroy();
  });

  it('is told of a second pull request that destroys the same database', async () => {
    const { portal, first } = await told();
    await portal.upload(orders, { ...byAnn, ref: 'pr-2' });
    const second = await sentBy(portal);
    expect(second).toMatchObject([{ to: [SHOP], title: 'Approval needed: orders-pg in pr-2' }]);
    expect(second[0].scope).not.toBe(first[0].scope);
  });

  it('is told of a plan that is held as unknown', async () => {
    const portal = await startCompany();
    const { verdict } = await portal.upload(plan([], { errored: true }), {
      ...byAnn,
      entity: 'orders',
    });
    expect(verdict).toBe('unknown');
    expect(await sentBy(portal)).toMatchObject([
      { to: [SHOP], title: 'Approval needed: main in pr-1', severity: 'normal' },
    ]);
  });

  it('is told in place when the outcome changes, and when the change comes back', async () => {
    const { portal, first } = await told(plan([drop('db', { deletion_protection: true })]));
    const again = [{ scope: first[0].scope, description: expect.stringContaining('and its data') }];
    for (const [changes, sent] of [
      [[drop('db')], again],
      [[], []],
      [[drop('db')], again],
    ]) {
      await portal.upload(plan(changes), byAnn);
      expect(await sentBy(portal)).toMatchObject(sent);
    }
  });

  const again = [{ to: [SHOP], description: expect.stringContaining('no longer counts') }];

  it('is told each time that an approval expires', async () => {
    const { portal, uploaded } = await told(orders, {
      reviews: { platformGroup: 'platform', approvalLasts: { seconds: 2 } },
    });
    for (const _ of [1, 2]) {
      await decide(portal, uploaded, 'sam').expect(201);
      expect(await sentBy(portal)).toMatchObject([{ to: ['user:default/ann'] }]);
      travel(2_001);
      expect([await sentBy(portal), await sentBy(portal)]).toMatchObject([again, []]);
    }
  });

  it('is told when a re-plan lapses an approval, but not of another team’s part before that', async () => {
    const { portal } = await told();
    const both = await portal.upload(plan([tainted('orders'), tainted('ledger')]), byAnn);
    expect(await sentBy(portal)).toMatchObject([{ to: [BANK] }]);
    await decide(portal, both, 'sam').expect(201);
    await sentBy(portal);
    await portal.upload(orders, byAnn);
    expect(await sentBy(portal)).toMatchObject(again);
  });

  it('is told when a merged plan waits again, and not when it inherits its approval', async () => {
    const { portal, uploaded } = await told();
    await decide(portal, uploaded, 'sam').expect(201);
    await end(portal, uploaded, 'closed').expect(200);
    await sentBy(portal);
    const merged = { author: 'sue', ref: 'main', mergedFrom: 'pr-1' };
    await portal.upload(orders, merged);
    expect(await sentBy(portal)).toEqual([]);
    const { id } = await portal.upload(plan([tainted('orders'), drop('db')]), merged);
    expect(await sentBy(portal)).toMatchObject([
      {
        to: [SHOP],
        description: expect.stringContaining('It is merged'),
        link: `/database-safety/plans/${id}`,
      },
    ]);
  });

  it('is told on becoming the owner', async () => {
    const { portal } = await told();
    jest.spyOn(portal.catalog, 'streamEntities').mockImplementation(async function* stream() {
      yield [service('orders', 'bank')];
    });
    travel(2_000);
    expect(await sentBy(portal)).toMatchObject([{ to: [BANK] }]);
  });

  it('is not told of a plan that needs no approval, or has been rejected', async () => {
    const { portal, first } = await told(plan([rds('db', ['create'], { tags })]));
    expect(first).toEqual([]);
    await decide(portal, await portal.upload(orders, byAnn), 'sam', 'reject').expect(201);
    expect(await sentBy(portal)).toMatchObject([{ to: ['user:default/ann'] }]);
  });

  it('is not asked by a report-only plan', async () => {
    const { first } = await told(orders, { roots: [{ root: 'main', reportOnly: true }] });
    expect(first).toMatchObject([{ to: [SHOP], severity: 'low' }]);
    expect(JSON.stringify(first)).not.toMatch(/approv|waits/i);
  });

  it('is forgotten with the plan', async () => {
    const { portal, uploaded } = await told();
    const kept = () => portal.knex('facts').where({ collection: 'request' }).whereNotNull('body');
    expect(await kept()).toHaveLength(1);
    await end(portal, uploaded, 'applied').expect(200);
    for (const _ of [1, 2]) await portal.runTasks();
    expect(await kept()).toEqual([]);
  });
});

describe('the platform group is the one asked', () => {
  it('where nobody owns the database', async () => {
    const { first } = await told(plan([tainted('stray')]));
    expect(first).toMatchObject([{ to: [PLATFORM], title: 'Approval needed: stray-pg in pr-1' }]);
  });

  it('where the author is unknown, and the owner only hears of it', async () => {
    const portal = await startCompany();
    await portal.upload(orders, { author: 'zed' });
    expect(await sentBy(portal)).toMatchObject([
      { to: [SHOP], title: 'Destructive change: orders-pg in pr-1' },
      { to: [PLATFORM], title: 'Approval needed: orders-pg in pr-1' },
    ]);
  });

  it('where the author is the only owner', async () => {
    const own = entity('Component:orders', tags, { ownedBy: ['user:ann'] });
    const portal = await startCompany({}, { entities: [own, entity('User:ann')] });
    await portal.upload(orders, byAnn);
    const asked = (await sentBy(portal)).filter(({ title }) => title.startsWith('Approval'));
    expect(asked).toMatchObject([{ to: [PLATFORM] }]);
  });
});

describe('one pull request', () => {
  it('gives each owner one notification, of their own databases, and updates it', async () => {
    const portal = await startCompany();
    await portal.upload(plan([tainted('orders'), tainted('ledger')]), { ...byAnn, root: 'a' });
    await portal.upload(plan([drop('carts')]), { ...byAnn, root: 'b' });
    const sent = await sentBy(portal);
    const [shop, bank] = [SHOP, BANK].map(group => sent.find(({ to }) => to[0] === group));
    expect(sent).toHaveLength(2);
    expect(shop.title).toMatch(/: (orders-pg, carts|carts, orders-pg) in pr-1$/);
    expect(shop.link).toBe('/database-safety/review?repo=default&ref=pr-1');
    expect(JSON.stringify(shop)).not.toContain('ledger');
    expect(JSON.stringify(bank)).not.toMatch(/orders|carts/);
    await portal.upload(plan([drop('x'), drop('y')]), { ...byAnn, root: 'c' });
    expect(await sentBy(portal)).toMatchObject([
      { scope: shop.scope, title: expect.stringContaining('and 1 more') },
    ]);
  });

  it('tells no owner of the namesake of another', async () => {
    const twin = owner => cnpg(owner, { name: 'pg', namespace: 'data' });
    const clusters = { east: [storageClass, twin('orders')], west: [storageClass, twin('ledger')] };
    const portal = await startCompany({}, { clusters });
    const manifest = { ...twin('x'), metadata: { name: 'pg', namespace: 'data' } };
    await portal.upload(plan([change('kubernetes_manifest.pg', ['delete'], { manifest })]), byAnn);
    const sent = await sentBy(portal);
    expect(sent.map(({ to }) => to[0]).sort()).toEqual([BANK, SHOP]);
    expect(JSON.stringify(sent)).not.toMatch(/east|west/);
  });

  it('that deletes very many databases gives one short notification', async () => {
    const { first } = await told(plan(Array.from({ length: 300 }, (_, n) => drop(`db${n}`))));
    expect(first).toMatchObject([{ title: expect.stringContaining('and 297 more') }]);
    expect(first[0].description.length).toBeLessThan(500);
  });
});

it('makes one notification of the plans that a stale cluster holds, and none of a flap', async () => {
  const prod = [
    storageClass,
    cnpg('orders'),
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'tmp' } },
  ];
  const portal = await startCompany(
    { clusters: [{ name: 'prod', staleAfter: { minutes: 10 } }] },
    { clusters: { prod } },
  );
  const ids = [];
  for (const number of [1, 2, 3, 4, 5]) {
    const query = { ...byAnn, entity: 'orders', ref: `pr-${number}` };
    ids.push((await portal.upload(plan([dropNamespace('tmp')]), query)).id);
  }
  expect(await sentBy(portal)).toEqual([]);
  const turn = async (isDown: boolean) => {
    // Text that is no list of objects makes the dump unreadable.
    Object.assign(prod, { toJSON: isDown ? () => 'unreadable' : undefined });
    travel(11 * MINUTE);
    await portal.runTasks();
    expect((await portal.plan(ids[0])).verdict).toBe(isDown ? 'unknown' : 'safe');
    return sentBy(portal);
  };
  await portal.upload(plan([drop('db')]), { ...byAnn, ref: 'pr-6' });
  const sent = await turn(true);
  expect(sent.map(({ title }) => title).sort()).toEqual([
    'Approval needed: 5 changes that cannot be judged',
    'Approval needed: db in pr-6',
  ]);
  expect(sent.map(({ link }) => link)).toContain('/database-safety');
  expect([await turn(false), await turn(true)]).toEqual([[], []]);
});

it('reads no history and writes nothing in an idle turn', async () => {
  const { portal } = await told();
  await portal.runTasks();
  const read = jest.spyOn(HistoryReader.prototype, 'of');
  const requests = () => portal.knex('facts').where({ collection: 'request' });
  const before = await requests();
  await portal.runTasks();
  expect(read.mock.calls.flat(2)).toEqual([]);
  expect(await requests()).toEqual(before);
});
