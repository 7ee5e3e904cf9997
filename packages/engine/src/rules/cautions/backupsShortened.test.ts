import { DB, rds, update } from '../../__testUtils__/changes';
import { once, raised, run } from '../../__testUtils__/run';
import { backupsShortened } from './backupsShortened';

const { id } = backupsShortened;

describe('backupsShortened', () => {
  it('fires for fewer days', () => {
    const report = run([update(DB, rds(), { backup_retention_period: 1 })]);
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'caution',
        says: /shortens.*from `7` to `1`/,
        offers: 'revert `backup_retention_period`',
      }),
    );
  });

  it('ignores more days', () => {
    const report = run([update(DB, rds(), { backup_retention_period: 14 })]);
    expect(raised(id, report)).toEqual([]);
  });
});
