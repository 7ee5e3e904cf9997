import { mockServices } from '@backstage/backend-test-utils';
import { decide, gate, startCompany } from '../__testUtils__/company';
import { change, plan } from '../__testUtils__/inputs';

// The root belongs to shop. The namespace that it deletes holds the bank's database.
const config = { roots: [{ root: 'main', entity: 'component:default/orders' }] };
const cascade = plan([
  change('kubernetes_namespace.x', ['delete'], { metadata: [{ name: 'ledger' }] }),
]);

describe('a plan that reaches the database of another team', () => {
  it('needs that team, not the owners of its root', async () => {
    const portal = await startCompany(config);
    const uploaded = await portal.upload(cascade, { author: 'ann' });
    await decide(portal, uploaded, 'sam').expect(403);
    await decide(portal, uploaded, 'bob').expect(201);
    expect((await gate(portal, uploaded)).allowed).toBe(true);
  });

  it('still turns the entity of its root red', async () => {
    const portal = await startCompany(config);
    await portal.upload(cascade);
    expect((await portal.entity('orders')).verdict).toBe('destructive');
  });

  it('does not show the database to those who can read only the root’s entity', async () => {
    const policy = mockServices.permissions.mock({
      authorize: async requests =>
        requests.map(({ resourceRef }) => ({
          result: resourceRef?.endsWith('/ledger') ? 'DENY' : 'ALLOW',
        })),
      authorizeConditional: async () => [{ result: 'CONDITIONAL' }] as any,
    });
    const portal = await startCompany(config, { features: [policy.factory] });
    const { id } = await portal.upload(cascade);
    for (const path of ['/databases', '/entities/component/default/orders', `/plans/${id}`])
      expect((await portal.call('get', path, 'sam').expect(200)).text).not.toContain('ledger-pg');
    expect((await portal.entity('orders', 'sam')).verdict).toBe('unknown');
  });
});
