import { readPlan } from '@database-safety/engine/internal';
import { gzipSync } from 'node:zlib';
import { cnpg, entity, plan, rds, service, storageClass, tainted } from '../__testUtils__/inputs';
import { memoryDatabase, TestPortal } from '../__testUtils__/TestPortal';

const shop = () => ({
  entities: [service('orders'), entity('Component:web')],
  clusters: { prod: [storageClass, cnpg('orders')] },
});
const destructive = plan([tainted('orders')]);

describe('uploading a plan', () => {
  it('turns the entity that owns the database red, with the way out', async () => {
    const portal = await TestPortal.start(shop());
    expect(await portal.entity('orders')).toMatchObject({
      verdict: 'safe',
      databases: [{ name: 'orders-pg', ifDeleted: 'lost' }],
    });

    const uploaded = await portal.upload(destructive);

    expect(await portal.plan(uploaded.id)).toMatchObject({
      state: 'pending',
      verdict: 'destructive',
      digest: uploaded.digest,
    });
    const report = await portal.entity('orders');
    expect(report).toMatchObject({
      verdict: 'destructive',
      plans: [{ id: uploaded.id }],
      findings: [{ planId: uploaded.id, outcome: 'lost' }],
    });
    expect(report.findings[0].remedy.steps[0].code).toBe(
      "tofu untaint 'kubernetes_manifest.orders'",
    );
    expect(await portal.entity('web')).toEqual({
      verdict: 'safe',
      databases: [],
      findings: [],
      risks: [],
      plans: [],
      sources: [],
    });
  });

  it('gives a plan to the entity that the upload names', async () => {
    const portal = await TestPortal.start(shop());
    await portal.upload(plan([rds('ledger', ['delete'])]), { entity: 'web' });
    expect(await portal.entity('web')).toMatchObject({
      verdict: 'destructive',
      databases: [
        { name: 'ledger', matches: [{ reason: 'Its plan was uploaded for the entity' }] },
      ],
    });
  });

  it('gives a finding that names no database to the entities of its plan', async () => {
    const portal = await TestPortal.start(shop());
    await portal.upload('Terraform will perform the following actions:', {
      entity: 'component:default/web',
    });
    expect(await portal.entity('web')).toMatchObject({
      verdict: 'unknown',
      findings: [{ rule: 'plan-incomplete' }],
    });
    expect((await portal.entity('orders')).verdict).toBe('safe');
  });

  it('supersedes the last plan of the key, even with an empty one', async () => {
    const portal = await TestPortal.start(shop());
    const first = await portal.upload(destructive);
    await portal.upload('No changes. Your infrastructure matches the configuration.');
    expect(await portal.plan(first.id)).toMatchObject({
      state: 'superseded',
      verdict: 'destructive',
    });
    expect((await portal.entity('orders')).verdict).toBe('safe');
  });

  it.each([{ ref: 'pr-2' }, { workspace: 'staging' }, { repo: 'other' }, { root: 'other' }])(
    'keeps a plan beside one with %j',
    async other => {
      const portal = await TestPortal.start(shop());
      const first = await portal.upload(destructive);
      await portal.upload(plan([]), other);
      expect((await portal.plan(first.id)).state).toBe('pending');
    },
  );

  it('lets a late upload of an older plan supersede nothing', async () => {
    const portal = await TestPortal.start(shop());
    const newer = await portal.upload(destructive, { plannedAt: '2024-05-02T10:00:00+02:00' });
    const late = await portal.upload(plan([], { timestamp: '2024-05-02T07:59:00Z' }));
    expect([late.state, (await portal.plan(newer.id)).state]).toEqual(['superseded', 'pending']);
  });

  it('takes a repeat as the same plan, raw, gzipped, in UTF-16 or reduced', async () => {
    const portal = await TestPortal.start(shop());
    const { id } = await portal.upload(destructive);
    const bodies = [
      gzipSync(destructive),
      Buffer.from(`\ufeff${destructive}`, 'utf16le'),
      Buffer.from(JSON.stringify(readPlan(destructive))),
    ];
    for (const body of bodies) {
      const response = await portal
        .call('post', '/plans?root=main&ref=pr-1')
        .type('application/octet-stream')
        .send(body)
        .expect(201);
      expect(response.body).toMatchObject({ id, state: 'pending' });
    }
  });

  it.each([
    ['', 'root=main&ref=a', /empty/],
    ['hello', 'root=main&ref=a', /No Terraform, OpenTofu or Pulumi plan/],
    ['{"version":4,"lineage":"x"}', 'root=main&ref=a', /state file/],
    [destructive.slice(0, 90), 'root=main&ref=a', /cut off/],
    [
      '{"formatVersion":1,"parts":[{"format":"json","changes":[{}]}]}',
      'root=main&ref=a',
      /malformed at `parts.0.changes.0/,
    ],
    [destructive, 'ref=a', /`root` is missing/],
    [destructive, 'root=main&ref=a&url=javascript:alert(1)', /`url` must be an http/],
    [destructive, 'root=main&ref=a&entity=a%20b', /`entity` is not an entity ref/],
    [destructive, 'root=main&ref=a&plannedAt=soon', /`plannedAt` is not a time/],
    [destructive, 'root=main&ref=a&plannedAt=2999-01-01', /in the future/],
  ])('refuses bad input %#, names the cause and stores nothing', async (body, query, cause) => {
    const portal = await TestPortal.start(shop());
    const response = await portal.call('post', `/plans?${query}`).send(body).expect(400);
    expect(response.body.error.message).toMatch(cause);
    expect(await portal.knex('plans')).toEqual([]);
  });

  it('reads a large plan as it does a small one', async () => {
    const portal = await TestPortal.start(shop());
    const padded = plan([tainted('orders')], {
      variables: { filler: { value: 'x'.repeat(1_000_000) } },
    });
    expect((await portal.upload(padded)).digest).toBe((await portal.upload(destructive)).digest);
  });

  it.each(['{},', '[', '0,', '\n'])('refuses millions of %j before parsing them', async unit => {
    const portal = await TestPortal.start(shop());
    const response = await portal
      .call('post', '/plans?root=main&ref=a')
      .send(`[${unit.repeat(5_000_001)}`)
      .expect(400);
    expect(response.body.error.message).toMatch(/limit of 2000000 objects.*database-safety submit/);
  });

  it('refuses a plan with more deletions than can be judged', async () => {
    const portal = await TestPortal.start(shop());
    const text = Array.from(
      { length: 20_001 },
      (_, index) => `# aws_db_instance.a${index} will be destroyed`,
    ).join('\n');
    const response = await portal.call('post', '/plans?root=main&ref=a').send(text).expect(400);
    expect(response.body.error.message).toMatch(/20000 deletions or databases/);
  });

  it('answers 404 for an unknown plan or entity', async () => {
    const portal = await TestPortal.start(shop());
    expect((await portal.call('get', '/plans/nothing')).status).toBe(404);
    expect((await portal.call('get', '/entities/component/default/nothing')).status).toBe(404);
  });

  it('gives the same answer on a second replica', async () => {
    const knex = memoryDatabase();
    const one = await TestPortal.start({ ...shop(), knex });
    await one.upload(destructive);
    const other = await TestPortal.start({ ...shop(), knex });
    expect(await other.entity('orders')).toEqual(await one.entity('orders'));
    await one.upload(plan([]));
    expect((await other.entity('orders')).verdict).toBe('safe');
    await knex.destroy();
  });
});
