import { decide, startCompany } from '../__testUtils__/company';
import { cnpg, plan, rds, storageClass, tainted } from '../__testUtils__/inputs';
import { memoryDatabase, type TestPortal } from '../__testUtils__/TestPortal';

async function sentBy(portal: TestPortal) {
  await portal.runTasks();
  const sent = portal.notifications.send.mock.calls.map(([{ recipients, payload }]) => ({
    to: recipients.entityRef,
    ...payload,
  }));
  portal.notifications.send.mockClear();
  return sent;
}

describe('notifications', () => {
  it('tell the owners once, whatever is re-planned, restarted or run beside it', async () => {
    const knex = memoryDatabase();
    const portal = await startCompany({}, { knex });
    await portal.upload(plan([tainted('orders')]));
    expect(await sentBy(portal)).toMatchObject([
      {
        to: ['group:default/shop'],
        title: 'Applying this plan destroys orders-pg and its data.',
        link: expect.stringMatching(
          /^\/catalog\/default\/component\/orders\/database-safety\?database=/,
        ),
      },
    ]);
    await portal.upload(plan([tainted('orders'), rds('db', ['update'])]));
    await portal.upload(plan([tainted('orders')]), { ref: 'pr-2' });
    expect([await sentBy(portal), await sentBy(await startCompany({}, { knex }))]).toEqual([
      [],
      [],
    ]);
    await knex.destroy();
  });

  it('update in place when the outcome changes', async () => {
    const portal = await startCompany();
    const tags = { 'backstage.io/kubernetes-id': 'orders' };
    await portal.upload(plan([rds('db', ['delete'], { tags, deletion_protection: true })]));
    const [first] = await sentBy(portal);
    await portal.upload(plan([rds('db', ['delete'], { tags })]));
    expect(await sentBy(portal)).toMatchObject([
      { scope: first.scope, title: expect.stringContaining('and its data') },
    ]);
  });

  it('tell of a deletion in the cluster, and the platform group where nobody owns it', async () => {
    const prod = [storageClass, cnpg('stray')];
    const portal = await startCompany({}, { clusters: { prod } });
    prod[1] = cnpg('stray', { deletionTimestamp: '2026-01-15T10:00:00Z' });
    expect(await sentBy(portal)).toMatchObject([
      { to: ['group:default/platform'], severity: 'critical' },
    ]);
  });

  it('tell the author of a decision, even after an outage', async () => {
    const portal = await startCompany();
    const uploaded = await portal.upload(plan([tainted('orders')]), { author: 'ann' });
    await sentBy(portal);
    await decide(portal, uploaded, 'sam').expect(201);
    portal.notifications.send.mockRejectedValueOnce(new Error('down'));
    await expect(portal.runTasks()).rejects.toThrow('down');
    portal.notifications.send.mockClear();
    expect(await sentBy(portal)).toMatchObject([
      {
        to: ['user:default/ann'],
        title: 'user:default/sam approved the plan main (pr-1)',
        description: 'Checked the backup.',
      },
    ]);
    expect(await sentBy(portal)).toEqual([]);
  });
});
