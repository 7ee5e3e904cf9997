import { mockCredentials } from '@backstage/backend-test-utils';
import { actionsRegistryServiceMock } from '@backstage/backend-test-utils/alpha';
import { createServiceFactory } from '@backstage/backend-plugin-api';
import { actionsRegistryServiceRef } from '@backstage/backend-plugin-api/alpha';
import { decide, gate, policy, startCompany } from '../__testUtils__/company';
import { change, plan, tainted } from '../__testUtils__/inputs';

const byAnn = { author: 'ann' };
const both = plan([tainted('orders'), tainted('ledger')]);
const namespaceDeleted = (name: string) =>
  plan([change('kubernetes_namespace.x', ['delete'], { metadata: [{ name }] })]);

describe('a denied permission', () => {
  it.each([
    ['database-safety.read', 'get', '/entities/component/default/orders'],
    ['database-safety.read', 'get', '/databases'],
    ['database-safety.read', 'get', '/databases.csv'],
    ['database-safety.read', 'get', '/plans'],
    ['database-safety.read', 'get', '/plans/ID'],
    ['database-safety.read', 'get', '/gate?root=main&ref=pr-1&digest=x'],
    ['database-safety.read', 'post', '/check'],
    ['database-safety.plan.upload', 'post', '/plans?root=a&ref=b'],
    ['database-safety.plan.upload', 'post', '/plans/ID/end'],
    ['database-safety.plan.decide', 'post', '/plans/ID/decisions'],
    ['database-safety.risk.waive', 'post', '/waivers'],
    ['database-safety.risk.waive', 'delete', '/waivers/x'],
  ] as const)('%s refuses %s %s', async (permission, method, path) => {
    const portal = await startCompany({}, { features: [policy(permission)] });
    const { id, fingerprint } = await portal.upload(plan([tainted('orders')]), byAnn);
    const response = await portal
      .call(method, path.replace('ID', id), 'sam')
      // One body that fits every route, as each ignores the fields of the others.
      .send({
        decision: 'approve',
        reason: 'ok',
        fingerprint,
        state: 'closed',
        database: 'a',
        risk: 'b',
        until: '2030-01-01',
      });
    expect([response.status, response.body.error.message]).toEqual([
      403,
      `You lack the permission \`${permission}\`.`,
    ]);
  });
});

describe('someone who cannot read an entity', () => {
  it('learns nothing of its databases through any route or count', async () => {
    const portal = await startCompany({}, { features: [policy()] });
    const shared = await portal.upload(both, { ...byAnn, entity: 'orders' });
    const theirs = await portal.upload(plan([tainted('ledger')]), { ...byAnn, root: 'vault' });
    await portal
      .call('post', `/plans/${shared.id}/decisions`, 'pat')
      .send({
        decision: 'reject',
        reason: 'ledger-pg has no backup',
        fingerprint: shared.fingerprint,
      })
      .expect(201);

    const paths = [
      '/entities/component/default/orders',
      '/databases',
      '/databases.csv',
      '/plans',
      `/plans/${shared.id}`,
      `/gate?root=main&ref=pr-1&digest=${shared.digest}`,
    ];
    for (const path of paths) {
      const { text } = await portal.call('get', path, 'sam').expect(200);
      expect([path, text.match(/ledger|stray|bank|vault/g)]).toEqual([path, null]);
    }
    expect((await portal.call('get', '/databases', 'sam')).body).toMatchObject({
      totalCount: 1,
      totals: { verdicts: { destructive: 1, safe: 0 }, unmatched: 0 },
    });
    expect((await portal.call('get', '/databases?q=ledger', 'sam')).body.totalCount).toBe(0);
    await portal.call('get', '/entities/component/default/ledger', 'sam').expect(404);
    await portal.call('get', `/plans/${theirs.id}`, 'sam').expect(404);
    await decide(portal, theirs, 'bob').expect(404);
    expect(await gate(portal, theirs, 'sam')).toEqual(
      await gate(portal, { ...theirs, root: 'nothing' }, 'sam'),
    );
  });

  it('is not told that a plan is safe when only its hidden part is not', async () => {
    const portal = await startCompany({}, { features: [policy()] });
    const { id } = await portal.upload(plan([tainted('ledger')]), { entity: 'orders' });
    expect(await portal.plan(id, 'sam')).toMatchObject({
      verdict: 'unknown',
      findings: [{ rule: 'not-visible' }],
      changes: [],
      databases: [],
    });
  });

  it('cannot probe for a database with a pasted plan', async () => {
    const portal = await startCompany({}, { features: [policy()] });
    const check = async (name: string, as?: string) =>
      (await portal.call('post', '/check', as).send(namespaceDeleted(name)).expect(200)).body;
    expect(JSON.stringify(await check('ledger', 'sam')).replaceAll('ledger', 'absent')).toEqual(
      JSON.stringify(await check('absent', 'sam')),
    );
    expect((await check('ledger', 'sam')).verdict).toBe('unknown');
    expect((await check('orders', 'sam')).findings[0]).toMatchObject({
      verdict: 'destructive',
      outcome: 'lost',
    });
    expect((await check('ledger')).databases).toMatchObject([{ name: 'ledger-pg' }]);
    expect(await portal.knex('plans')).toEqual([]);
  });

  it('gets the same refusals from the actions', async () => {
    const registry = actionsRegistryServiceMock();
    await startCompany(
      {},
      {
        features: [
          policy(),
          createServiceFactory({
            service: actionsRegistryServiceRef,
            deps: {},
            factory: () => registry,
          }),
        ],
      },
    );
    const invoke = (id: string, input: object) =>
      registry.invoke({
        id: `test:${id}`,
        input,
        credentials: mockCredentials.user('user:default/sam'),
      });
    expect((await invoke('get-entity-verdict', { entityRef: 'orders' })).output).toMatchObject({
      verdict: 'safe',
      databases: [{ name: 'orders-pg' }],
    });
    expect((await invoke('check-plan', { plan: plan([tainted('orders')]) })).output).toMatchObject({
      verdict: 'destructive',
    });
    await expect(invoke('get-entity-verdict', { entityRef: 'ledger' })).rejects.toThrow(
      'There is no such entity.',
    );
    expect((await registry.list()).actions.map(({ attributes }) => attributes.readOnly)).toEqual([
      true,
      true,
    ]);
  });
});
