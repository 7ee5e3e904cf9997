import { type BackendFeature, createServiceFactory } from '@backstage/backend-plugin-api';
import { signalsServiceRef } from '@backstage/plugin-signals-node';
import { setTimeout as sleep } from 'node:timers/promises';
import { policy, startCompany } from '../__testUtils__/company';
import { entity, plan, service, tainted } from '../__testUtils__/inputs';

async function start(features: BackendFeature[] = []) {
  const publish = jest.fn();
  const portal = await startCompany(
    {},
    {
      entities: [service('orders'), service('ledger'), entity('Group:shop')],
      features: [
        createServiceFactory({
          service: signalsServiceRef,
          deps: {},
          factory: () => ({ publish }),
        }),
        ...features,
      ],
    },
  );
  /** Who is told on each channel, up to the signal on the last page that was opened. */
  async function toldUntil(topic: string) {
    const told = () =>
      Object.fromEntries(
        publish.mock.calls.map(([{ channel, recipients, message }]) => {
          expect([recipients.type, message]).toEqual(['user', {}]);
          return [channel.replace('database-safety:', ''), recipients.entityRef];
        }),
      );
    while (!told()[topic]) await sleep(50);
    return told();
  }
  return { portal, toldUntil };
}

it('signals only the pages that a change may concern', async () => {
  const { portal, toldUntil } = await start();
  const [ofLedger, ofOrders] = [
    await portal.upload(plan([tainted('ledger')]), { root: 'ledger' }),
    await portal.upload(plan([tainted('orders')]), { root: 'orders' }),
  ];
  for (const [user, path] of [
    ['ann', 'entities/component/default/ledger'],
    ['ann', `plans/${ofLedger.id}`],
    ['bob', 'entities/component/default/orders'],
    ['bob', 'entities/group/default/shop'],
    ['bob', `plans/${ofOrders.id}`],
    ['cat', 'databases'],
    ['cat', 'queue'],
  ])
    await portal.call('get', `/overviews/${path}`, user).expect(200);
  await portal.upload(plan([]), { root: 'orders' });
  const [bob, cat] = [['user:default/bob'], ['user:default/cat']];
  expect(await toldUntil('queue')).toEqual({
    'entity:component:default/orders': bob,
    'entity:group:default/shop': bob,
    [`plan:${ofOrders.id}`]: bob,
    fleet: cat,
    queue: cat,
  });
});

it('tells nobody of a change that they cannot see', async () => {
  const { portal, toldUntil } = await start([policy()]);
  await portal.call('get', '/overviews/entities/component/default/ledger', 'sam').expect(404);
  for (const path of ['/overviews/entities/component/default/orders', '/overviews/databases']) {
    for (const user of ['sam', 'pat']) await portal.call('get', path, user).expect(200);
  }
  await portal.call('get', '/overviews/queue', 'sam').expect(200);
  // Only the platform group sees `stray-pg`, which has no entity.
  await portal.upload(plan([tainted('ledger'), tainted('stray')]));
  expect(await toldUntil('fleet')).toEqual({ fleet: ['user:default/pat'] });
});
