import { decide, end, startCompany } from '../__testUtils__/company';
import { change, cnpg, plan, rds, storageClass, tainted } from '../__testUtils__/inputs';
import { type TestPortal, travel } from '../__testUtils__/TestPortal';
import { DAY, HOUR, MINUTE } from '../support/time';

const byAnn = { author: 'ann' };
const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'orders' } };
const namespaceDeleted = plan([
  change('kubernetes_namespace.x', ['delete'], { metadata: [{ name: 'orders' }] }),
]);

async function alarmsOf(portal: TestPortal) {
  await portal.runTasks();
  return portal.notifications.send.mock.calls
    .map(([sent]) => sent)
    .filter(({ payload }) => payload.title.includes('without passing the gate'));
}

it.each([
  ['applied', undefined],
  ['failed', undefined],
  ['applied', 'reject'],
])('announces a plan that is reported %s after %s', async (state, decision) => {
  const portal = await startCompany();
  const uploaded = await portal.upload(plan([tainted('orders')]), byAnn);
  if (decision) await decide(portal, uploaded, 'sam', decision).expect(201);
  await end(portal, uploaded, state).expect(200);
  await end(portal, uploaded, state).expect(200);
  expect(await alarmsOf(portal)).toMatchObject([
    {
      recipients: {
        entityRef: ['group:default/shop', 'group:default/platform', 'user:default/ann'],
      },
      payload: { severity: 'critical', link: `/database-safety/plans/${uploaded.id}` },
    },
  ]);
});

it.each([
  ['approve', 0],
  [undefined, 1],
])('tells by the findings before the apply: %s', async (decision, count) => {
  const prod = [storageClass, namespace, cnpg('other'), cnpg('orders')];
  const portal = await startCompany({}, { clusters: { prod } });
  const uploaded = await portal.upload(namespaceDeleted, byAnn);
  if (decision) await decide(portal, uploaded, 'sam', decision).expect(201);
  prod.pop();
  await portal.runTasks();
  await end(portal, uploaded, 'applied').expect(200);
  expect(await alarmsOf(portal)).toHaveLength(count);
});

it.each([
  [10 * MINUTE, 0],
  [HOUR, 1],
])('allows for an approval that expired during the apply: %d ms', async (lateMs, count) => {
  const portal = await startCompany();
  const uploaded = await portal.upload(plan([tainted('orders')]), byAnn);
  await decide(portal, uploaded, 'sam').expect(201);
  travel(DAY + lateMs);
  await end(portal, uploaded, 'applied').expect(200);
  expect(await alarmsOf(portal)).toHaveLength(count);
});

it('says nothing of a harmless or a report-only plan', async () => {
  const portal = await startCompany({ roots: [{ root: 'trial', reportOnly: true }] });
  await end(portal, await portal.upload(plan([rds('db', ['update'])])), 'applied').expect(200);
  await end(
    portal,
    await portal.upload(plan([tainted('orders')]), { root: 'trial' }),
    'applied',
  ).expect(200);
  expect(await alarmsOf(portal)).toEqual([]);
});
