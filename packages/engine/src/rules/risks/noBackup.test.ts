import { DB, rds, unchanged } from '../../__testUtils__/changes';
import { ARCHIVE, archiving, pg, PLUGIN } from '../../__testUtils__/objects';
import { expectRaised, observe, raised, run } from '../../__testUtils__/run';
import { noBackup } from './noBackup';

const { id } = noBackup;

describe(id, () => {
  it('does not take WAL for a backup', () => {
    const report = observe(pg(ARCHIVE, archiving('True')));
    expectRaised(id, report, { says: /without a base backup/, offers: 'kubectl cnpg backup pg' });
  });

  it('fires for a cloud database', () => {
    const report = run([unchanged(DB, rds({ backup_retention_period: 0 }))]);
    expectRaised(id, report, {
      says: /`orders` has no backup/,
      offers: 'Turn automated backups on',
    });
  });

  it('does not guess where the ObjectStore is not visible', () => {
    const report = observe(pg({ plugins: [PLUGIN] }));
    expect(raised(id, report)).toEqual([]);
  });
});
