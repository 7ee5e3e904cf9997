import { resolvePackagePath } from '@backstage/backend-plugin-api';
import { loadAll } from 'js-yaml';
import { readFileSync } from 'node:fs';
import { decide, gate, startCompany } from '../__testUtils__/company';
import { cnpg, plan, storageClass, tainted } from '../__testUtils__/inputs';

const guard = loadAll(
  readFileSync(
    resolvePackagePath(
      '@database-safety/plugin-database-safety-backend',
      '../../deploy/deletion-guard.yaml',
    ),
    'utf8',
  ),
) as Record<string, unknown>[];
const guarded = {
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name: 'orders', labels: { 'database-safety/guarded': 'true' } },
};
const COMMAND =
  'kubectl -n orders annotate cluster.postgresql.cnpg.io/orders-pg --overwrite database-safety/allow-delete=orders-pg';

it('shows an approved review the command that allows a deletion, and running it lapses nothing', async () => {
  const prod = [cnpg('orders'), storageClass, guarded, ...guard];
  const portal = await startCompany({}, { clusters: { prod } });
  const uploaded = await portal.upload(plan([tainted('orders')]), { author: 'ann' });
  const shown = async () => ({
    ...(await gate(portal, uploaded)),
    page: (await portal.call('get', `/overviews/plans/${uploaded.id}`, 'sam')).body.allow,
  });
  expect(uploaded.findings).toMatchObject([
    { outcome: 'blocked', behindGuard: { outcome: 'lost' } },
  ]);
  expect((await portal.entity('orders')).databases).toMatchObject([
    { ifDeleted: 'blocked', behindGuard: { outcome: 'lost' } },
  ]);
  const { body } = await portal.call('get', `/overviews/plans/${uploaded.id}`, 'sam');
  expect(body.findings.items[0].context.effects).toMatchObject([{ outcome: 'lost' }]);
  const awaiting = await shown();
  expect(awaiting).toMatchObject({ allowed: false, page: undefined });
  expect(awaiting.reasons.join()).not.toContain('kubectl');

  await decide(portal, uploaded, 'sam').expect(201);
  expect(await shown()).toMatchObject({
    allowed: true,
    reasons: [expect.stringContaining('Approved'), expect.stringContaining(COMMAND)],
    page: [{ code: COMMAND }],
  });

  prod[0] = cnpg('orders', { annotations: { 'database-safety/allow-delete': 'orders-pg' } });
  await portal.runTasks();
  expect(await portal.plan(uploaded.id)).toMatchObject({
    fingerprint: uploaded.fingerprint,
    findings: [{ outcome: 'lost' }],
  });
  expect(await shown()).toMatchObject({
    allowed: true,
    reasons: [expect.stringContaining('Approved')],
    page: undefined,
  });
});

it('no longer calls a database guarded once it is gone', async () => {
  const prod = [cnpg('orders'), cnpg('ledger'), storageClass, guarded, ...guard];
  const portal = await startCompany({}, { clusters: { prod } });
  prod.shift();
  await portal.runTasks();
  const [database] = (await portal.entity('orders')).databases;
  expect(database).toMatchObject({ health: { state: 'deleted' }, ifDeleted: 'lost' });
  expect(database.behindGuard).toBeUndefined();
});
