import { decide, startCompany } from '../__testUtils__/company';
import { cnpg, entity, plan, service, storageClass, tainted } from '../__testUtils__/inputs';
import { sentBy } from '../__testUtils__/notifications';

const named = (ref: string, displayName: string) => ({
  ...entity(ref),
  spec: { profile: { displayName } },
});

describe('notifications', () => {
  it('use display names as plain text, and refs while the catalog is down', async () => {
    const entities = [
      service('orders'),
      named('User:ann', 'Ann Lee'),
      named('User:sam', '[Sam](x)'),
      named('Group:shop', 'The Shop'),
    ];
    const portal = await startCompany({}, { entities });
    const uploaded = await portal.upload(plan([tainted('orders')]), { author: 'ann' });
    expect((await sentBy(portal))[0].description).toContain('by Ann Lee. It waits for The Shop.');
    await decide(portal, uploaded, 'sam').expect(201);
    expect((await sentBy(portal))[0].title).toBe('(Sam)(x) approved the plan main (pr-1)');
    await decide(portal, uploaded, 'sam', 'reject').expect(201);
    jest.spyOn(portal.catalog, 'getEntitiesByRefs').mockRejectedValue(new Error('down'));
    expect((await sentBy(portal))[0].title).toBe('user:default/sam rejected the plan main (pr-1)');
  });

  it('tell of a deletion in the cluster, and the platform group where nobody owns it', async () => {
    const prod = [storageClass, cnpg('stray')];
    const portal = await startCompany({}, { clusters: { prod } });
    prod[1] = cnpg('stray', { deletionTimestamp: '2026-01-15T10:00:00Z' });
    expect(await sentBy(portal)).toMatchObject([
      { to: ['group:default/platform'], severity: 'critical' },
    ]);
    expect(await sentBy(portal)).toEqual([]);
  });

  it('tell the author of a decision, even after an outage', async () => {
    const portal = await startCompany();
    const uploaded = await portal.upload(plan([tainted('orders')]), { author: 'ann' });
    await sentBy(portal);
    await decide(portal, uploaded, 'sam').expect(201);
    portal.notifications.send.mockRejectedValueOnce(new Error('down'));
    await expect(portal.runTasks()).rejects.toThrow('down');
    portal.notifications.send.mockClear();
    expect(await sentBy(portal)).toMatchObject([
      {
        to: ['user:default/ann'],
        title: 'sam approved the plan main (pr-1)',
        description: 'Checked the backup.',
      },
    ]);
    expect(await sentBy(portal)).toEqual([]);
  });
});
