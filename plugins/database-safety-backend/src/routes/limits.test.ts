import { readPlan } from '@database-safety/engine/internal';
import { gzipSync } from 'node:zlib';
import { end, gate } from '../__testUtils__/company';
import { plan, rds } from '../__testUtils__/inputs';
import { TestPortal, travel } from '../__testUtils__/TestPortal';
import { PlanBodyReader } from '../plans/PlanBodyReader';
import { DAY } from '../support/time';

const UPLOAD = '/plans?root=main&ref=pr-1';
const small = plan([rds('ledger', ['update'])]);
const large = plan([rds('ledger', ['delete'], { description: 'x'.repeat(2 ** 20) })]);

function startWith(limits: Record<string, number>): Promise<TestPortal> {
  return TestPortal.start({ config: { limits } });
}

describe('the limit on size', () => {
  it.each([
    ['raw', UPLOAD, Buffer.from(large), 'identity'],
    ['pasted', '/check', Buffer.from(large), 'identity'],
    ['gzipped', UPLOAD, gzipSync(large), 'identity'],
    ['gzipped in transit', UPLOAD, gzipSync(large), 'gzip'],
    ['gzipped both ways', UPLOAD, gzipSync(gzipSync(large)), 'gzip'],
  ])('refuses a plan that is %s, and points to the CLI', async (_, path, body, encoding) => {
    const portal = await startWith({ uploadMegabytes: 1 });
    const response = await portal
      .call('post', path)
      .type('application/octet-stream')
      .set('content-encoding', encoding)
      .send(body)
      .expect(413);
    expect(response.body.error.message).toMatch(/limit of 1 MB.*`database-safety submit`/);
    expect(await portal.knex('plans')).toEqual([]);
  });

  it('lets the same plan through once it is reduced', async () => {
    const portal = await startWith({ uploadMegabytes: 1 });
    expect((await portal.upload(JSON.stringify(readPlan(large)))).verdict).toBe('destructive');
  });

  it('holds for a decision too', async () => {
    const portal = await startWith({});
    const { id } = await portal.upload(small);
    const response = await portal.call('post', `/plans/${id}/decisions`, 'pat').send(large);
    expect(response.body.error.message).toMatch(/at most 100 kB/);
  });
});

it('passes on a limit of the readers as bad input', async () => {
  const portal = await startWith({});
  const response = await portal
    .call('post', UPLOAD)
    .send(plan([rds('x'.repeat(4_096), ['delete'])]))
    .expect(400);
  expect(response.body.error.message).toMatch(/address is longer than the limit of 4096/);
});

it('limits the uploads in flight, and frees the place of one that fails', async () => {
  const portal = await startWith({ uploadsInFlight: 1 });
  let held!: PromiseLike<unknown>;
  const fail = await new Promise<(error: Error) => void>(isReading => {
    jest
      .spyOn(PlanBodyReader.prototype, 'read')
      .mockImplementationOnce(() => new Promise((_, reject) => isReading(reject)));
    held = portal.call('post', UPLOAD).send(small).then();
  });
  const refused = await portal.call('post', UPLOAD).send(small).expect(429);
  expect(refused.body.error.message).toMatch(/limit of 1 uploads at once/);
  expect(refused.headers['retry-after']).toBe('2');

  fail(new Error('Broken.'));
  await held;
  await portal.upload(small);
});

it('limits the pending plans, but never a re-plan', async () => {
  const portal = await startWith({ pendingPlans: 1 });
  await portal.upload(small);
  const refused = await portal.call('post', '/plans?root=main&ref=pr-2').send(small).expect(409);
  expect(refused.body.error.message).toMatch(/limit of 1 pending plans.*limits\.pendingPlans/);

  const replan = await portal.upload(plan([]));
  await end(portal, replan, 'closed').expect(200);
  await portal.upload(small, { ref: 'pr-2' });
});

it('limits the stored plans by forgetting the oldest that have ended', async () => {
  const portal = await startWith({ storedPlans: 2 });
  const oldest = await portal.upload(small, { ref: 'still-open' });
  const replans = [];
  for (const name of ['a', 'b', 'c', 'd']) {
    travel(1_000);
    replans.push(await portal.upload(plan([rds(name, ['update'])])));
  }
  travel(2 * DAY);
  await portal.runTasks();
  const kept = [oldest, ...replans.slice(-2)].map(({ id }) => id).sort();
  expect(await portal.knex('plans').orderBy('id').pluck('id')).toEqual(kept);
  expect(await portal.knex('plan_contents').orderBy('plan_id').pluck('plan_id')).toEqual(kept);
  expect((await gate(portal, oldest)).allowed).toBe(true);
});
