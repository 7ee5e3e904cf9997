import { destroy } from '../../__testUtils__/changes';
import { disk, namespace, pg } from '../../__testUtils__/objects';
import { once, raised, run } from '../../__testUtils__/run';
import { containerDeleted } from './containerDeleted';

const { id } = containerDeleted;
const change = destroy('kubernetes_namespace.shop', { metadata: [{ name: 'shop' }] });

describe('containerDeleted', () => {
  it('names the database in a namespace', () => {
    const report = run([change], [pg(), ...disk('pg-1')]);
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'destructive',
        outcome: 'lost',
        says: /destroys `pg`.*Namespace `shop`, which holds it/,
        offers: 'removed {',
      }),
    );
  });

  it('is unknown without live state', () => {
    const report = run([change]);
    expect(raised(id, report)).toEqual(
      once({ verdict: 'unknown', says: /cannot be seen/, offers: '--live' }),
    );
  });

  it('ignores an empty namespace', () => {
    const report = run([change], [namespace()]);
    expect(raised(id, report)).toEqual([]);
  });
});
