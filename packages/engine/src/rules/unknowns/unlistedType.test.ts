import { destroy } from '../../__testUtils__/changes';
import { once, raised, run } from '../../__testUtils__/run';
import { unlistedType } from './unlistedType';

const { id } = unlistedType;

describe('unlistedType', () => {
  it('fires for a type that looks like a database', () => {
    const report = run([destroy('digitalocean_database_cluster.main')]);
    expect(raised(id, report)).toEqual(
      once({ verdict: 'unknown', says: /looks like a database/, offers: 'Put it back' }),
    );
  });

  it('ignores its users', () => {
    const report = run([destroy('digitalocean_database_user.main')]);
    expect(raised(id, report)).toEqual([]);
  });
});
