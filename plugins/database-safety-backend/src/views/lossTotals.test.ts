import { cnpg, plan, tainted } from '../__testUtils__/inputs';
import { startHolding } from '../__testUtils__/losses';

const ORDERS = '/overviews/entities/component/default/orders';

it('leads every list with the losses, and tells them from what is pending', async () => {
  const others = Array.from({ length: 25 }, (_, index) => cnpg('orders', { name: `z${index}` }));
  const { portal, become } = await startHolding([cnpg('orders'), ...others]);
  const get = async (path: string, query = {}, as = 'sam') =>
    (await portal.call('get', path, as).query(query).expect(200)).body;
  expect((await get(ORDERS)).losses).toBeUndefined();

  await become(cnpg('orders'));
  expect((await get(ORDERS)).losses).toEqual({ databaseCount: 25, pendingVerdict: 'safe' });
  await portal.upload(plan([tainted('orders')]));
  const overview = await get(ORDERS);
  expect(overview).toMatchObject({
    losses: { databaseCount: 25, pendingVerdict: 'destructive' },
    deletedCount: 25,
  });
  expect(overview.databases.items[0].name).toBe('z0');
  const [row] = (await get('/overviews/databases')).items;
  expect(row).toMatchObject({ name: 'z0', fate: 'lost', deletedAt: expect.any(String) });

  const database = row.id.replace(/0$/, '9');
  const [linked] = (await get(ORDERS, { database })).findings.items;
  expect(linked).toMatchObject({ database, loss: { id: linked.incident, canAcknowledge: true } });
  expect(await get('/overviews/database', { id: database }, 'bob')).toMatchObject({
    losses: { databaseCount: 1 },
    findings: { items: [{ loss: { canAcknowledge: false } }] },
  });
});
