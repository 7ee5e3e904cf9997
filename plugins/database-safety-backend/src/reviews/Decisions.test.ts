import { mockServices } from '@backstage/backend-test-utils';
import { decide, end, gate, startCompany } from '../__testUtils__/company';
import { plan, rds, tainted } from '../__testUtils__/inputs';
import { travel } from '../__testUtils__/TestPortal';
import { DAY } from '../support/time';

const orders = plan([tainted('orders')]);
const both = plan([tainted('orders'), tainted('ledger')]);
const byAnn = { author: 'ann-gh' };

async function awaiting(body = orders, config = {}, query: Record<string, string> = byAnn) {
  const portal = await startCompany(config);
  const uploaded = await portal.upload(body, query);
  return { portal, uploaded, isOpen: async (one = uploaded) => (await gate(portal, one)).allowed };
}

describe('the gate', () => {
  it('lets a harmless plan through, and only the one that was submitted', async () => {
    const { portal, uploaded } = await awaiting(plan([rds('db', ['update'])]));
    expect(await gate(portal, uploaded)).toMatchObject({ allowed: true, status: 'not-needed' });
    expect(await gate(portal, { ...uploaded, digest: 'other' })).toEqual({
      allowed: false,
      reasons: [expect.stringContaining('not the plan that was submitted')],
    });
    expect(await gate(portal, { ...uploaded, ref: 'other' })).toEqual({
      allowed: false,
      reasons: [expect.stringContaining('No plan')],
    });
    await portal.upload(plan([]));
    expect(await gate(portal, uploaded)).toEqual({
      allowed: false,
      reasons: [expect.stringContaining('superseded')],
    });
  });

  it('waits for an owner of each affected database', async () => {
    const { portal, uploaded, isOpen } = await awaiting(both);
    await decide(portal, uploaded, 'sam').expect(201);
    expect((await gate(portal, uploaded)).reasons).toContain(
      'For ledger-pg, it needs the approval of group:default/bank or group:default/platform.',
    );
    expect(await isOpen()).toBe(false);
    await decide(portal, uploaded, 'bob').expect(201);
    expect(await isOpen()).toBe(true);
  });

  it('takes the platform group for all of them, and for an unknown plan', async () => {
    for (const body of [both, 'Terraform will perform the following actions:']) {
      const { portal, uploaded, isOpen } = await awaiting(body);
      expect(await isOpen()).toBe(false);
      await decide(portal, uploaded, 'pat').expect(201);
      expect(await isOpen()).toBe(true);
    }
  });

  it('only reports on a report-only root', async () => {
    const { portal, uploaded } = await awaiting(orders, {
      roots: [{ root: 'main', reportOnly: true }],
    });
    expect(await gate(portal, uploaded)).toMatchObject({ allowed: true, status: 'report-only' });
    expect((await portal.entity('orders')).verdict).toBe('destructive');
  });

  it('answers, and stays shut, while the catalog and notifications are down', async () => {
    const portal = await startCompany();
    for (const method of ['getEntities', 'getEntityByRef', 'streamEntities'] as const) {
      jest.spyOn(portal.catalog, method).mockImplementation(() => {
        throw new Error('down');
      });
    }
    portal.notifications.send.mockRejectedValue(new Error('down'));
    const uploaded = await portal.upload(orders, byAnn);
    await portal.runTasks().catch(() => {});
    expect(await gate(portal, uploaded)).toMatchObject({ allowed: false, status: 'awaiting' });
    expect((await decide(portal, uploaded, 'ann')).status).toBe(500);
    expect((await portal.entity('orders')).verdict).toBe('destructive');
    jest.restoreAllMocks();
    expect((await portal.plan(uploaded.id, 'sam')).review.decisions).toContain('approve');
    await decide(portal, uploaded, 'ann').expect(403);
    await decide(portal, uploaded, 'sam').expect(201);
    expect((await gate(portal, uploaded)).allowed).toBe(true);
  });
});

describe('who may decide', () => {
  it.each(['ann', 'ANN-gh', 'ann@example.com', 'user:default/ann'])(
    'bars the author given as %s',
    async author => {
      const { portal, uploaded } = await awaiting(orders, {}, { author });
      expect((await decide(portal, uploaded, 'ann').expect(403)).body.error.message).toMatch(
        /author/,
      );
      await decide(portal, uploaded, 'sam').expect(201);
    },
  );

  it('bars a service, a stranger and the owner of another database', async () => {
    const { portal, uploaded, isOpen } = await awaiting();
    for (const as of [undefined, 'eve', 'bob']) await decide(portal, uploaded, as).expect(403);
    await decide(portal, uploaded, 'sam', 'override').expect(403);
    expect(await isOpen()).toBe(false);
  });

  it('bars whoever uploaded it, whichever author they name', async () => {
    const portal = await startCompany();
    const { body } = await portal
      .call('post', '/plans?root=main&ref=a&author=bob', 'sam')
      .send(orders)
      .expect(201);
    expect((await decide(portal, body, 'sam')).status).toBe(403);
  });

  it.each([{ author: 'nobody' }, {}])(
    'leaves it to the platform group when the author is %j',
    async query => {
      const { portal, uploaded, isOpen } = await awaiting(orders, {}, query);
      await decide(portal, uploaded, 'sam').expect(403);
      await decide(portal, uploaded, 'pat').expect(201);
      expect(await isOpen()).toBe(true);
    },
  );

  it('wants a reason, and the findings as they are now', async () => {
    const { portal, uploaded } = await awaiting();
    const post = (body: object) =>
      portal.call('post', `/plans/${uploaded.id}/decisions`, 'sam').send(body);
    expect(
      (
        await post({ decision: 'approve', reason: ' ', fingerprint: uploaded.fingerprint }).expect(
          400,
        )
      ).body.error.message,
    ).toBe('`reason` is missing or empty.');
    await post({ decision: 'approve', reason: 'ok', fingerprint: 'stale' }).expect(409);
  });
});

describe('an approval', () => {
  async function approved() {
    const setting = await awaiting();
    await decide(setting.portal, setting.uploaded, 'sam').expect(201);
    return setting;
  }

  it('survives a harmless re-plan, and lapses for good with a worse one', async () => {
    const { portal, isOpen } = await approved();
    expect(
      await isOpen(await portal.upload(plan([tainted('orders'), rds('db', ['update'])]), byAnn)),
    ).toBe(true);
    expect(await isOpen(await portal.upload(both, byAnn))).toBe(false);
    expect(await isOpen(await portal.upload(orders, byAnn))).toBe(false);
  });

  it('does not count on another pull request, or once the approver is the author', async () => {
    const { portal, isOpen } = await approved();
    expect(await isOpen(await portal.upload(orders, { ...byAnn, ref: 'pr-2' }))).toBe(false);
    expect(await isOpen(await portal.upload(orders, { author: 'sam' }))).toBe(false);
  });

  it('is used up by the apply', async () => {
    const { portal, uploaded, isOpen } = await approved();
    await end(portal, uploaded, 'applied').expect(200);
    expect(await isOpen(await portal.upload(orders, byAnn))).toBe(false);
  });

  it('expires', async () => {
    const { isOpen } = await approved();
    travel(DAY + 1_000);
    expect(await isOpen()).toBe(false);
  });

  it('can be revoked, by its maker or by another owner', async () => {
    for (const as of ['sam', 'sue']) {
      const { portal, uploaded, isOpen } = await approved();
      await decide(portal, uploaded, as, 'revoke').expect(201);
      expect(await isOpen()).toBe(false);
      await decide(portal, uploaded, as, 'revoke').expect(409);
    }
  });

  it('loses to a rejection made at the same time, until that is withdrawn', async () => {
    const { portal, uploaded, isOpen } = await awaiting();
    await Promise.all([
      decide(portal, uploaded, 'sue', 'reject').expect(201),
      decide(portal, uploaded, 'sam').expect(201),
    ]);
    expect(await gate(portal, uploaded)).toMatchObject({
      allowed: false,
      reasons: ['Rejected by user:default/sue: Checked the backup.'],
    });
    await decide(portal, uploaded, 'sue', 'revoke').expect(201);
    expect(await isOpen()).toBe(true);
    expect((await portal.plan(uploaded.id)).history.map(({ action }) => action).sort()).toEqual([
      'approve',
      'reject',
      'revoke',
      'uploaded',
    ]);
  });
});

it('logs and announces an emergency override', async () => {
  const createEvent = jest.fn(async () => ({ success: jest.fn(), fail: jest.fn() }));
  const portal = await startCompany(
    {},
    { features: [mockServices.auditor.mock({ createEvent }).factory] },
  );
  const uploaded = await portal.upload(orders, byAnn);
  await decide(portal, uploaded, 'sam', 'reject').expect(201);
  await decide(portal, uploaded, 'pat', 'override').expect(201);
  await portal.runTasks();
  expect(await gate(portal, uploaded)).toMatchObject({ allowed: true, status: 'overridden' });
  expect(createEvent).toHaveBeenCalledWith(
    expect.objectContaining({
      eventId: 'plan-decide',
      severityLevel: 'critical',
      meta: expect.objectContaining({ decision: 'override' }),
    }),
  );
  expect(portal.notifications.send).toHaveBeenCalledWith({
    recipients: {
      type: 'entity',
      entityRef: ['user:default/ann', 'group:default/shop', 'group:default/platform'],
    },
    payload: expect.objectContaining({
      severity: 'critical',
      title: expect.stringContaining('Emergency'),
    }),
  });
});

it('queues what awaits a decision, mine first', async () => {
  const portal = await startCompany();
  await portal.upload(plan([]), { ...byAnn, root: 'quiet' });
  await portal.upload(orders, { ...byAnn, root: 'orders' });
  await portal.upload(plan([tainted('ledger')]), { ...byAnn, root: 'ledger' });
  const rootsFor = async (as: string, query = '') =>
    (await portal.call('get', `/plans?${query}`, as)).body.items.map(({ root }) => root);
  expect([
    await rootsFor('sam'),
    await rootsFor('bob'),
    await rootsFor('bob', 'root=quiet'),
  ]).toEqual([['orders', 'ledger', 'quiet'], ['ledger', 'orders', 'quiet'], ['quiet']]);
});
