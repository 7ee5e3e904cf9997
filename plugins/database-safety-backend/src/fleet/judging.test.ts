import {
  builtInRegistry,
  finish,
  Judge,
  LiveState,
  reduceObject,
} from '@database-safety/engine/internal';
import { cnpg, storageClass } from '../__testUtils__/inputs';
import { outdatedBy } from './dependencies';
import { judgeObject } from './judging';

function reduced(raw: unknown) {
  const object = reduceObject(raw);
  if (!object) throw new Error('It was not kept.');
  return object;
}

it.each([
  ['prod', true],
  ['staging', false],
])('whether a storage class in %s outdates a database in prod: %s', (cluster, isOutdated) => {
  const live = new LiveState(builtInRegistry);
  const database = reduced(cnpg('orders'));
  live.put('prod', database);
  live.setStatus({ name: 'staging' });
  const { leads = [], details = [] } =
    finish(judgeObject(new Judge(live), 'prod', database))?.basis ?? {};
  const changed = live.put(cluster, reduced(storageClass));
  expect(outdatedBy(changed).some(key => details.includes(key))).toBe(isOutdated);
  expect(outdatedBy(changed).filter(key => leads.includes(key))).toEqual([]);
});
