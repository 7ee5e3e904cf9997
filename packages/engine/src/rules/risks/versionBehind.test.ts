import { DB, rds, unchanged } from '../../__testUtils__/changes';
import { managed } from '../../__testUtils__/objects';
import { observe, once, raised, run } from '../../__testUtils__/run';
import type { Json } from '../../support/json';
import { versionBehind } from './versionBehind';

const { id } = versionBehind;
const running = (wanted: string): Json =>
  managed(
    { forProvider: { engineVersion: wanted } },
    { atProvider: { engineVersionActual: '8.0.mysql_aurora.3.07.1' } },
  );

describe('versionBehind', () => {
  it('gives the value for Crossplane', () => {
    const report = observe(running('8.0.mysql_aurora.3.06.1'));
    expect(raised(id, report)).toEqual(
      once({
        says: /runs `8.0.mysql_aurora.3.07.1`/,
        offers: 'engineVersion: "8.0.mysql_aurora.3.07.1"',
      }),
    );
  });

  it('gives the value where Terraform shows no diff', () => {
    const report = run([unchanged(DB, rds({ engine_version_actual: '15.7' }))]);
    expect(raised(id, report)).toEqual(
      once({ says: /runs `15.7`.*`15.4`/, offers: 'engine_version = "15.7"' }),
    );
  });

  it('ignores a prefix', () => {
    const report = observe(running('8.0'));
    expect(raised(id, report)).toEqual([]);
  });
});
