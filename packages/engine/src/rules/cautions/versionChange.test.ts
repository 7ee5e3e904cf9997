import { DB, rds, update } from '../../__testUtils__/changes';
import { once, raised, run } from '../../__testUtils__/run';
import type { Json } from '../../support/json';
import { versionChange } from './versionChange';

const { id } = versionChange;
const ask = (version: string): Json[] => [
  update(DB, rds({ engine_version_actual: '15.4' }), { engine_version: version }),
];

describe('versionChange', () => {
  it('fires for a major upgrade', () => {
    const report = run(ask('16.1'));
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'caution',
        says: /major upgrade of `orders`/,
        offers: 'Take a backup first',
      }),
    );
  });

  it('gives the value to set after an automatic upgrade', () => {
    const report = run(ask('15.2'));
    expect(raised(id, report)).toEqual(
      once({ says: /downgrade is refused/, offers: 'Set `engine_version` to `15.4`' }),
    );
  });

  it('spells that value as the provider does', () => {
    const report = run([
      update(
        'google_sql_database_instance.it',
        { name: 'it', database_version: 'POSTGRES_16' },
        { database_version: 'POSTGRES_15' },
      ),
    ]);
    expect(raised(id, report)).toEqual(once({ says: /downgrade/, offers: 'to `POSTGRES_16`' }));
  });

  it('ignores a prefix of what runs', () => {
    const report = run(ask('15'));
    expect(raised(id, report)).toEqual([]);
  });
});
