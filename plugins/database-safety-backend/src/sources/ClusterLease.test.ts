import { mockServices } from '@backstage/backend-test-utils';
import { memoryDatabase, travel } from '../__testUtils__/TestPortal';
import { Store } from '../store/Store';
import { SECOND } from '../support/time';
import { ClusterLease } from './ClusterLease';

const prod = { name: 'prod' };
let knex;
let store: Store;

beforeEach(async () => {
  knex = memoryDatabase();
  store = await Store.create(mockServices.database({ knex }));
});
afterEach(() => knex.destroy());

it('has one holder until it is released', async () => {
  const taken = await Promise.all([1, 2, 3].map(() => ClusterLease.take(store, prod)));
  const held = taken.filter(Boolean);
  expect(held).toHaveLength(1);
  await held[0]!.release();
  expect(await ClusterLease.take(store, prod)).toBeDefined();
});

it('lasts while it is renewed', async () => {
  const lease = await ClusterLease.take(store, prod);
  travel(40 * SECOND);
  await lease!.renew();
  travel(40 * SECOND);
  expect(await ClusterLease.take(store, prod)).toBeUndefined();
});

it('passes on with the record once it runs out, and the old holder writes no more', async () => {
  const slow = (await ClusterLease.take(store, prod))!;
  await slow.write([], { ...prod, problem: 'First.' });
  travel(46 * SECOND);
  const next = (await ClusterLease.take(store, prod))!;
  expect(next.record.problem).toBe('First.');

  const revision = await store.revision();
  await expect(slow.write([], { ...prod, problem: 'Late.' })).rejects.toBeDefined();
  await expect(slow.release()).rejects.toBeDefined();
  expect([slow.lost.aborted, next.lost.aborted]).toEqual([true, false]);
  expect(await store.revision()).toBe(revision);
});
