import { policy, startCompany } from '../__testUtils__/company';
import { entity, plan, service, tainted } from '../__testUtils__/inputs';

const body = plan([tainted('orders')]);

describe('the answer to an upload', () => {
  it('has no warning where the catalog knows the author and the entity, however lately', async () => {
    const portal = await startCompany();
    jest.spyOn(portal.catalog, 'getEntitiesByRefs').mockResolvedValue({ items: [service('new')] });
    for (const name of ['orders', 'new'])
      expect((await portal.upload(body, { author: 'ann', entity: name })).warnings).toBeUndefined();
  });

  it('warns of each that it does not know, and says what follows', async () => {
    const portal = await startCompany();
    expect((await portal.upload(body, { author: 'zed', entity: 'ordres' })).warnings).toEqual([
      expect.stringContaining('`zed` is not in the catalog, so only the platform group can decide'),
      expect.stringContaining(
        '`component:default/ordres` is not in the catalog, so it has no page',
      ),
    ]);
  });

  it('warns of an author who could be several users', async () => {
    const entities = [entity('User:ann'), entity('User:anna', { 'github.com/user-login': 'ann' })];
    const portal = await startCompany({}, { entities });
    expect((await portal.upload(body, { author: 'ann' })).warnings).toEqual([
      expect.stringContaining('matches 2 users'),
    ]);
  });

  it('calls nothing missing while the catalog is down', async () => {
    const portal = await startCompany();
    for (const method of ['getEntities', 'getEntitiesByRefs'] as const)
      jest.spyOn(portal.catalog, method).mockRejectedValue(new Error('down'));
    expect((await portal.upload(body, { author: 'ann', entity: 'new' })).warnings).toEqual([
      expect.stringMatching(/^The catalog could not be asked who the author/),
      expect.stringMatching(/^The catalog could not be asked for the entity/),
    ]);
  });

  it('does not tell a user whether an entity exists that they may not read', async () => {
    const portal = await startCompany({}, { features: [policy()] });
    for (const name of ['ledger', 'none']) {
      const query = { root: 'main', ref: name, entity: name };
      const answer = await portal.call('post', '/plans', 'sam').query(query).send(body).expect(201);
      expect(answer.body.warnings).toBeUndefined();
    }
  });
});
