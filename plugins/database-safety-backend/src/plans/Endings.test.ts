import { end, gate, startCompany } from '../__testUtils__/company';
import { plan, rds, tainted } from '../__testUtils__/inputs';
import { travel } from '../__testUtils__/TestPortal';
import { DAY, HOUR } from '../support/time';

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
