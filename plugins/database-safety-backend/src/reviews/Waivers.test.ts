import { startCompany } from '../__testUtils__/company';
import { travel } from '../__testUtils__/TestPortal';
import { DAY, isoTime } from '../support/time';

async function start() {
  const portal = await startCompany();
  const riskOf = async () => (await portal.entity('orders')).risks[0];
  const { id: risk, database } = await riskOf();
  const waive = (as?: string, until = isoTime(Date.now() + DAY)) =>
    portal.call('post', '/waivers', as).send({ database, risk, reason: 'A cache.', until });
  return { portal, risk, riskOf, waive };
}

describe('a waiver', () => {
  it('takes a risk out of the count until its end date', async () => {
    const { portal, riskOf, waive } = await start();
    await waive('sam').expect(201);
    expect((await riskOf()).waiver).toMatchObject({ by: 'user:default/sam', reason: 'A cache.' });
    expect((await portal.call('get', '/databases')).body.totals.atRisk).toBe(2);
    travel(2 * DAY);
    await portal.runTasks();
    expect((await riskOf()).waiver).toBeUndefined();
  });

  it('can be withdrawn', async () => {
    const { portal, risk, riskOf, waive } = await start();
    await waive('pat').expect(201);
    await portal.call('delete', `/waivers/${risk}`, 'bob').expect(403);
    await portal.call('delete', `/waivers/${risk}`, 'sam').expect(204);
    expect((await riskOf()).waiver).toBeUndefined();
  });

  it('needs an owner, and an end in sight', async () => {
    const { riskOf, waive } = await start();
    for (const as of [undefined, 'bob']) await waive(as).expect(403);
    for (const until of ['2001-01-01', '2999-01-01', '']) await waive('sam', until).expect(400);
    expect((await riskOf()).waiver).toBeUndefined();
  });
});
