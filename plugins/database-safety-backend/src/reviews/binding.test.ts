import type { JsonObject } from '@backstage/types';
import type { PlanReport } from '@database-safety/plugin-database-safety-common';
import { decide, end, gate, startCompany } from '../__testUtils__/company';
import { change, cnpg, plan, rds, storageClass, tainted } from '../__testUtils__/inputs';
import {
  memoryDatabase,
  type PortalOptions,
  TestPortal,
  travel,
} from '../__testUtils__/TestPortal';
import { HOUR, isoTime, MINUTE } from '../support/time';

const byAnn = { author: 'ann' };
const orders = plan([tainted('orders')]);
const harmless = plan([rds('db', ['update'])]);
const namespaceDeleted = (name: string) =>
  plan([change('kubernetes_namespace.x', ['delete'], { metadata: [{ name }] })]);

function replaced(after: object, before: Record<string, unknown> = {}) {
  const one = rds('db', ['delete', 'create'], { snapshot_identifier: null, ...before });
  const sides = one.change as { before: object };
  return plan([{ ...one, change: { ...sides, after: { ...sides.before, ...after } } }]);
}

const statusOf = async (portal: TestPortal, one: PlanReport) => (await gate(portal, one)).status;

async function decided(
  decision: string,
  body: string,
  config: JsonObject = {},
  options: PortalOptions = {},
) {
  const portal = await startCompany(config, options);
  const first = await portal.upload(body, byAnn);
  await decide(portal, first, 'pat', decision).expect(201);
  const replan = async (next: string) => statusOf(portal, await portal.upload(next, byAnn));
  return { portal, first, replan };
}

describe('an approval', () => {
  const restored = replaced({ snapshot_identifier: 'before-upgrade' });
  const keepsBackups = { delete_automated_backups: false };
  const snapshots = {
    ...keepsBackups,
    skip_final_snapshot: false,
    final_snapshot_identifier: 'last',
  };
  const deleted = (values: Record<string, unknown>) => plan([rds('db', ['delete'], values)]);
  const aurora = (cluster_resource_id: string) =>
    plan([
      change('aws_rds_cluster.db', ['delete'], {
        id: 'db',
        cluster_identifier: 'db',
        cluster_resource_id,
        skip_final_snapshot: true,
      }),
    ]);

  it.each([
    ['a restore becomes a deletion', restored, deleted({})],
    ['a restore starts empty', restored, replaced({})],
    ['a restore starts from another snapshot', restored, replaced({ snapshot_identifier: 'old' })],
    ['the final snapshot goes, while backups remain', deleted(snapshots), deleted(keepsBackups)],
    ['the instance is another of that name', deleted({ id: 'db-A' }), deleted({ id: 'db-B' })],
    ['the cluster is another of that name', aurora('cluster-A'), aurora('cluster-B')],
  ])('lapses when %s', async (_, body, next) => {
    const { replan } = await decided('approve', body);
    expect([await replan(`${body} `), await replan(next)]).toEqual(['approved', 'awaiting']);
  });

  it('survives a nightly backup, and another size for the replacement', async () => {
    const at = (latest_restorable_time: string) => ({ ...keepsBackups, latest_restorable_time });
    const { replan } = await decided('approve', replaced({}, at('2026-01-01T00:00:00Z')));
    expect(
      await replan(replaced({ instance_class: 'db.r6g.large' }, at('2026-01-02T00:00:00Z'))),
    ).toBe('approved');
  });

  it.each([
    ['a cluster that was never read', { clusters: [{ name: 'prod', dump: 'missing.yaml' }] }],
    ['no cluster', {}],
  ])('covers only the namespace that it was given for, with %s', async (_, config) => {
    const { replan } = await decided('approve', namespaceDeleted('scratch'), config, {
      clusters: {},
    });
    expect([
      await replan(namespaceDeleted('scratch')),
      await replan(namespaceDeleted('orders')),
    ]).toEqual(['approved', 'awaiting']);
  });

  it.each([
    [{ uid: 'one' }, { uid: 'two' }],
    [{ creationTimestamp: '2025-01-01T00:00:00Z' }, { creationTimestamp: '2026-01-01T00:00:00Z' }],
  ])('does not outlive its database, told by %j', async (before, after) => {
    const prod = [storageClass, cnpg('orders', before)];
    const { portal, first } = await decided(
      'approve',
      namespaceDeleted('orders'),
      {},
      { clusters: { prod } },
    );
    expect(await statusOf(portal, first)).toBe('approved');
    prod[1] = cnpg('orders', after);
    await portal.runTasks();
    expect(await statusOf(portal, first)).toBe('awaiting');
    const { sinceDecision } = await portal.plan(first.id);
    expect(sinceDecision).toMatchObject({ action: 'approve', differenceCount: 1 });
  });

  it('is followed by what has changed since', async () => {
    const { portal, first } = await decided('approve', restored);
    const next = await portal.upload(plan([rds('db', ['delete']), tainted('orders')]), byAnn);
    expect(next.sinceDecision).toMatchObject({
      actor: 'user:default/pat',
      planId: first.id,
      differenceCount: 2,
    });
    expect(next.sinceDecision?.differences).toEqual(
      expect.arrayContaining([
        { before: first.findings[0].message, after: expect.stringContaining('`db`') },
        { after: expect.stringContaining('`orders-pg`') },
      ]),
    );
  });

  it('still stands in the history of the plan that it was given on', async () => {
    const { portal, first, replan } = await decided('approve', orders);
    await replan(plan([tainted('orders'), rds('db', ['update'])]));
    const { state, history } = await portal.plan(first.id);
    expect([state, history.find(({ action }) => action === 'approve')?.isStanding]).toEqual([
      'superseded',
      true,
    ]);
  });
});

describe('a rejection', () => {
  it('holds once the config makes its change safe', async () => {
    const knex = memoryDatabase();
    const clusters = {
      prod: [storageClass, cnpg('orders')],
      dev: [
        storageClass,
        cnpg('other'),
        { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'orders' } },
      ],
    };
    const body = namespaceDeleted('orders');
    const { portal, first } = await decided('reject', body, {}, { knex, clusters });
    await portal.stop();
    const rebound = await startCompany(
      { roots: [{ root: 'main', clusters: ['dev'] }] },
      { knex, clusters },
    );
    const again = await rebound.upload(body, { ...byAnn, commit: 'next' });
    expect([first.verdict, again.verdict]).toEqual(['destructive', 'safe']);
    expect(await gate(rebound, again)).toMatchObject({ allowed: false, status: 'rejected' });
    await rebound.stop();
    await knex.destroy();
  });

  it('comes back with its change, whatever was decided in between', async () => {
    const { portal, replan } = await decided('reject', orders);
    expect(await replan(harmless)).toBe('not-needed');
    const other = await portal.upload(plan([tainted('ledger')]), byAnn);
    await decide(portal, other, 'pat').expect(201);
    await decide(portal, other, 'pat', 'revoke').expect(201);
    await end(portal, other, 'closed').expect(200);
    expect(await replan(orders)).toBe('rejected');
    expect(await replan(plan([tainted('orders'), tainted('ledger')]))).toBe('rejected');
  });

  it('of a safe plan does not stick to another', async () => {
    const { replan } = await decided('reject', harmless);
    expect([await replan(plan([rds('other', ['update'])])), await replan(harmless)]).toEqual([
      'not-needed',
      'rejected',
    ]);
  });

  it('gives way to a mended change', async () => {
    const { replan } = await decided('reject', replaced({}));
    expect(await replan(replaced({ snapshot_identifier: 'before-upgrade' }))).toBe('awaiting');
  });

  it('is named, and can be withdrawn by a maker who has become an author', async () => {
    const portal = await startCompany();
    await decide(portal, await portal.upload(orders, byAnn), 'sam', 'reject').expect(201);
    const pushed = await portal.upload(orders, { author: 'sam' });
    expect((await portal.plan(pushed.id, 'sam')).review).toMatchObject({
      standing: [{ action: 'reject', actor: 'user:default/sam', isOwn: true }],
      decisions: ['revoke'],
      revokes: ['user:default/sam'],
    });
    await decide(portal, pushed, 'sam').expect(403);
    await decide(portal, pushed, 'sam', 'revoke').expect(201);
    expect(await statusOf(portal, pushed)).toBe('awaiting');
  });
});

describe('a clock that is ahead', () => {
  const stamped = (changes: Record<string, unknown>[], offsetMs: number) =>
    plan(changes, { timestamp: isoTime(Date.now() + offsetMs) });

  it.each([0, -5 * MINUTE, HOUR])(
    'makes no plan late that is stamped %d ms from now',
    async offsetMs => {
      const portal = await startCompany();
      const ahead = stamped([], 2 * HOUR);
      const first = await portal.upload(ahead);
      const next = await portal.upload(stamped([tainted('orders')], offsetMs));
      expect(await portal.upload(ahead)).toMatchObject({ id: first.id, state: 'superseded' });
      expect([next.state, (await portal.entity('orders')).verdict]).toEqual([
        'pending',
        'destructive',
      ]);
    },
  );
});

it('tells whoever asks the gate with another digest to submit again', async () => {
  const portal = await startCompany();
  const { reasons } = await gate(portal, { ...(await portal.upload(harmless)), digest: 'newer' });
  expect(reasons).toEqual([expect.stringMatching(/the CLI .* submit it again/)]);
});

it('shows a plan as expired from the moment that it is', async () => {
  const { portal, first } = await decided('approve', orders, {
    plans: { expireAfter: { minutes: 10 } },
  });
  travel(11 * MINUTE);
  expect(await portal.plan(first.id, 'pat')).toMatchObject({
    state: 'expired',
    review: { decisions: [] },
  });
});
