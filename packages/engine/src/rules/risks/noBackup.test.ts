import { DB, rds, unchanged } from '../../__testUtils__/changes';
import { ARCHIVE, archiving, pg, PLUGIN } from '../../__testUtils__/objects';
import { observe, once, raised, run } from '../../__testUtils__/run';
import { noBackup } from './noBackup';

const { id } = noBackup;

describe('noBackup', () => {
  it('does not take WAL for a backup', () => {
    const report = observe(pg(ARCHIVE, archiving('True')));
    expect(raised(id, report)).toEqual(
      once({ says: /without a base backup/, offers: 'kubectl cnpg backup pg' }),
    );
  });

  it('fires for a cloud database', () => {
    const report = run([unchanged(DB, rds({ backup_retention_period: 0 }))]);
    expect(raised(id, report)).toEqual(
      once({ says: /`orders` has no backup/, offers: 'Turn automated backups on' }),
    );
  });

  it('does not guess where the ObjectStore is not visible', () => {
    const report = observe(pg({ plugins: [PLUGIN] }));
    expect(raised(id, report)).toEqual([]);
  });
});
