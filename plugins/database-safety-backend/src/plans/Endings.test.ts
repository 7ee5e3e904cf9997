import { end, gate, startCompany } from '../__testUtils__/company';
import { plan, rds, tainted } from '../__testUtils__/inputs';
import { db, startOrders } from '../__testUtils__/roots';
import { type TestPortal, travel } from '../__testUtils__/TestPortal';
import { DAY, HOUR, isoTime } from '../support/time';

const taint = plan([tainted('orders')]);
const removal = plan([rds('db', ['delete'], { tags: { 'backstage.io/kubernetes-id': 'orders' } })]);

describe('the end of a plan', () => {
  it.each(['applied', 'failed', 'closed'])('shuts the gate once it is %s', async state => {
    const portal = await startCompany();
    const uploaded = await portal.upload(plan([]));
    for (const _ of ['once', 'again'])
      expect((await end(portal, uploaded, state).expect(200)).body.state).toBe(state);
    expect(await gate(portal, uploaded)).toEqual({
      allowed: false,
      reasons: [expect.stringContaining(`is ${state}`)],
    });
  });

  it('refuses another end, or one that is none', async () => {
    const portal = await startCompany();
    const uploaded = await portal.upload(plan([]));
    await end(portal, uploaded, 'expired').expect(400);
    await end(portal, uploaded, 'applied').expect(200);
    expect((await end(portal, uploaded, 'closed').expect(409)).body.error.message).toBe(
      'This plan is already applied.',
    );
  });

  it('keeps a card red past expiry, until a newer whole plan of the root says otherwise', async () => {
    const portal = await startCompany();
    const harmless = await portal.upload(plan([]), { root: 'other' });
    const uploaded = await portal.upload(taint);
    travel(8 * DAY);
    expect((await gate(portal, harmless)).allowed).toBe(false);
    await portal.runTasks();
    await portal.upload(plan([], { complete: false }), { ref: 'pr-2' });
    await portal.upload(plan([]), { root: 'other' });
    expect([
      (await portal.plan(uploaded.id)).state,
      (await portal.entity('orders')).verdict,
    ]).toEqual(['expired', 'destructive']);
    await portal.upload(plan([]), { ref: 'pr-3' });
    expect((await portal.entity('orders')).verdict).toBe('safe');
  });

  it.each([
    ['taint', 'closed', taint, 'destructive'],
    ['removal', 'closed', removal, 'safe'],
    ['removal', 'failed', removal, 'destructive'],
    ['taint', 'applied', taint, 'safe'],
  ])('leaves the card of a %s that is %s as it should be', async (_, state, body, verdict) => {
    const portal = await startCompany();
    await end(portal, await portal.upload(body), state).expect(200);
    expect((await portal.entity('orders')).verdict).toBe(verdict);
  });

  it('shows a database as deleted once its deletion is applied', async () => {
    const portal = await startCompany();
    await end(portal, await portal.upload(removal), 'applied').expect(200);
    expect((await portal.entity('orders')).databases).toContainEqual(
      expect.objectContaining({
        name: 'db',
        health: expect.objectContaining({ state: 'deleted' }),
      }),
    );
  });

  it('keeps history for the configured time', async () => {
    const portal = await startCompany({ plans: { keepHistoryFor: { days: 2 } } });
    const uploaded = await portal.upload(taint);
    await end(portal, uploaded, 'applied');
    travel(DAY);
    await portal.runTasks();
    expect((await portal.plan(uploaded.id)).history).toHaveLength(2);
    travel(DAY + HOUR);
    await portal.runTasks();
    await portal.call('get', `/plans/${uploaded.id}`).expect(404);
    expect([await portal.knex('history'), await portal.knex('plan_contents')]).toEqual([[], []]);
  });
});

describe('a deletion on a card', () => {
  const deletion = plan([db('a', 'delete')], { timestamp: isoTime(Date.now() - HOUR) });
  const verdictOf = async (portal: TestPortal) => (await portal.entity('orders')).verdict;

  it('goes when its expired plan is closed', async () => {
    const portal = await startOrders();
    await portal.upload(deletion);
    travel(8 * DAY);
    await portal.runTasks();
    const listed = async (query: string) =>
      (await portal.call('get', `/plans?ref=pr-1${query}`)).body.items;
    expect([await verdictOf(portal), await listed('')]).toEqual(['destructive', []]);
    await end(portal, (await listed('&includeExpired=true'))[0], 'closed').expect(200);
    expect(await verdictOf(portal)).toBe('safe');
  });

  it('is back when its pull request is reopened with the same file', async () => {
    const portal = await startOrders();
    await end(portal, await portal.upload(deletion), 'closed').expect(200);
    const again = await portal.upload(deletion);
    expect([again.state, await verdictOf(portal)]).toEqual(['pending', 'destructive']);
    expect((await portal.upload(deletion)).id).toBe(again.id);
  });

  it('stays after a failed apply, until a plan that was made after the failure', async () => {
    const portal = await startOrders();
    const unchanged = (ref: string, agoMs: number) =>
      portal.upload(plan([db('a')], { timestamp: isoTime(Date.now() - agoMs) }), { ref });
    const tried = await portal.upload(deletion);
    await unchanged('pr-2', HOUR / 2);
    await end(portal, tried, 'failed').expect(200);
    await unchanged('pr-3', HOUR / 4);
    await end(portal, tried, 'closed').expect(200);
    expect(await verdictOf(portal)).toBe('destructive');
    await unchanged('pr-4', 0);
    expect(await verdictOf(portal)).toBe('safe');
  });
});
