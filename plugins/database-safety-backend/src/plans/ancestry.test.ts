import type { PlanReport } from '@database-safety/plugin-database-safety-common';
import { decide, end, gate, startCompany } from '../__testUtils__/company';
import { plan, rds, tainted } from '../__testUtils__/inputs';

const orders = plan([tainted('orders')]);
const harmless = plan([rds('db', ['update'])]);

/** Ann's pull request, which Sam then merges. */
async function start(decision?: string) {
  const portal = await startCompany();
  const proposed = await portal.upload(orders, { author: 'ann', url: 'https://example.com/1' });
  if (decision) await decide(portal, proposed, 'sam', decision).expect(201);
  let commits = 0;
  const merge = (body = orders, query: Record<string, string> = {}) =>
    portal.upload(body, {
      ref: 'main',
      mergedFrom: 'pr-1',
      author: 'sam',
      commit: `c${commits++}`,
      ...query,
    });
  const statusOf = async (one: PlanReport) => (await gate(portal, one)).status;
  return { portal, proposed, merge, statusOf };
}

describe('a merged plan', () => {
  it.each([true, false])(
    'inherits the approval of whoever merged it; closed first: %s',
    async isClosed => {
      const { portal, proposed, merge } = await start('approve');
      if (isClosed) await end(portal, proposed, 'closed').expect(200);
      const merged = await merge();
      if (!isClosed) await end(portal, proposed, 'closed').expect(200);
      expect(await gate(portal, merged)).toMatchObject({
        allowed: true,
        reasons: ['Approved by user:default/sam on pr-1: Checked the backup.'],
      });
      expect(await portal.plan(merged.id)).toMatchObject({
        mergedFrom: 'pr-1',
        lineage: [
          { ref: 'pr-1', planId: proposed.id, author: 'ann', url: 'https://example.com/1' },
        ],
        review: { authorRef: 'user:default/ann', standing: [{ inheritedFrom: 'pr-1' }] },
      });
    },
  );

  it('inherits a rejection', async () => {
    const { merge, statusOf } = await start('reject');
    expect(await statusOf(await merge())).toBe('rejected');
  });

  it.each([
    ['other findings', plan([tainted('orders'), tainted('ledger')]), {}],
    ['another root', orders, { root: 'other' }],
    ['another repository', orders, { repo: 'other' }],
    ['another pull request', orders, { mergedFrom: 'pr-2' }],
  ])('inherits no approval with %s', async (_, body, query) => {
    const { merge, statusOf } = await start('approve');
    expect(await statusOf(await merge(body, query))).toBe('awaiting');
  });

  it('inherits no approval that was given up with a pull request, before that was reopened', async () => {
    const { portal, proposed, merge, statusOf } = await start('approve');
    await end(portal, proposed, 'closed').expect(200);
    await portal.upload(orders, { author: 'ann' });
    expect(await statusOf(await merge())).toBe('awaiting');
  });

  it('uses the approval up, and ends the pull request’s plan', async () => {
    const { portal, proposed, merge, statusOf } = await start('approve');
    await end(portal, await merge(), 'applied').expect(200);
    expect((await portal.plan(proposed.id)).state).toBe('applied');
    expect(await statusOf(await merge())).toBe('awaiting');
  });

  it('keeps the approval past other merges, and past a merge that carries its change along', async () => {
    const { portal, merge, statusOf } = await start('approve');
    await end(portal, await merge(harmless, { mergedFrom: 'pr-0' }), 'applied').expect(200);
    await merge();
    const next = await merge(orders, { mergedFrom: 'pr-2', author: 'sue' });
    expect(await statusOf(next)).toBe('approved');
    await decide(portal, next, 'pat', 'reject').expect(201);
    expect(await statusOf(next)).toBe('rejected');
  });

  it('keeps the approval when a bot’s pull request is merged after it', async () => {
    const { portal, merge, statusOf } = await start('approve');
    await merge();
    await portal.upload(harmless, { ref: 'pr-2', author: 'renovate' });
    expect(await statusOf(await merge(orders, { mergedFrom: 'pr-2' }))).toBe('approved');
  });

  it('keeps a rejection past a plan that shows nothing of it', async () => {
    const { merge, statusOf } = await start('reject');
    await merge();
    await merge(harmless, { mergedFrom: 'pr-2' });
    expect(await statusOf(await merge(orders, { mergedFrom: 'pr-3' }))).toBe('rejected');
  });

  it('ends the plan of a pull request that was reverted before any apply', async () => {
    const { portal, merge } = await start('approve');
    await merge();
    await end(portal, await merge(harmless, { mergedFrom: 'pr-2' }), 'applied').expect(200);
    expect((await portal.entity('orders')).verdict).toBe('safe');
  });

  it('passes a decision from the merge queue on to the main branch', async () => {
    const { portal, merge, statusOf } = await start();
    const queued = await merge(orders, { ref: 'queue-1', author: 'bot' });
    await decide(portal, queued, 'sue').expect(201);
    const merged = await merge();
    expect(await statusOf(merged)).toBe('approved');
    await end(portal, merged, 'applied').expect(200);
    expect((await portal.plan(queued.id)).state).toBe('applied');
  });

  it('loses the approval when that is revoked on the pull request', async () => {
    const { portal, proposed, merge, statusOf } = await start('approve');
    const merged = await merge();
    await decide(portal, proposed, 'sam', 'revoke').expect(201);
    expect(await statusOf(merged)).toBe('awaiting');
  });
});

describe('an author', () => {
  it.each([
    ['after the merge', {}],
    ['after a merge that CI does not name', { mergedFrom: '' }],
    ['in a root that the pull request did not plan', { root: 'other' }],
  ])('cannot approve %s', async (_, query) => {
    const { portal, merge } = await start();
    const merged = await merge(orders, query);
    expect((await decide(portal, merged, 'ann')).status).toBe(403);
    expect((await decide(portal, merged, 'sue')).status).toBe(201);
  });

  it.each([{}, { root: 'other' }])('cannot approve once another has pushed, to %j', async query => {
    const { portal } = await start();
    await portal.upload(harmless, { author: 'bob' });
    const pushed = await portal.upload(orders, { author: 'sam', ...query });
    for (const author of ['ann', 'sam'])
      expect((await decide(portal, pushed, author)).status).toBe(403);
    expect((await decide(portal, pushed, 'sue')).status).toBe(201);
  });

  it('cannot approve where CI names only a later pull request', async () => {
    const { portal, merge } = await start();
    await portal.upload(harmless, { ref: 'pr-2', author: 'bob' });
    expect((await decide(portal, await merge(orders, { mergedFrom: 'pr-2' }), 'ann')).status).toBe(
      403,
    );
  });

  it('of an earlier, unrelated change to a branch can', async () => {
    const portal = await startCompany();
    await portal.upload(harmless, { ref: 'main', author: 'sam' });
    expect(
      (await decide(portal, await portal.upload(orders, { ref: 'main', author: 'ann' }), 'sam'))
        .status,
    ).toBe(201);
  });

  it('who is not in the catalog leaves the merged plan to the platform group', async () => {
    const portal = await startCompany();
    await portal.upload(orders, { author: 'stranger' });
    const merged = await portal.upload(orders, { ref: 'main', mergedFrom: 'pr-1', author: 'bob' });
    expect((await decide(portal, merged, 'sam')).status).toBe(403);
    expect((await decide(portal, merged, 'pat')).status).toBe(201);
  });
});
