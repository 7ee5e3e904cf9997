import { DB, rds, update, updateObject } from '../../__testUtils__/changes';
import { ack } from '../../__testUtils__/objects';
import { once, raised, run } from '../../__testUtils__/run';
import { backupsDropped } from './backupsDropped';

const { id } = backupsDropped;

describe('backupsDropped', () => {
  it('fires at zero days', () => {
    const report = run([update(DB, rds(), { backup_retention_period: 0 })]);
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'destructive',
        subject: 'backups',
        outcome: 'lost',
        says: /all automated backups of `orders`/,
        offers: 'above zero',
      }),
    );
  });

  it('fires for an ACK instance', () => {
    const report = run([
      updateObject(ack({}, { backupRetentionPeriod: 7 }), ack({}, { backupRetentionPeriod: 0 })),
    ]);
    expect(raised(id, report)).toEqual(
      once({ says: /`pay`/, offers: 'spec.backupRetentionPeriod' }),
    );
  });

  it('ignores one day', () => {
    const report = run([update(DB, rds(), { backup_retention_period: 1 })]);
    expect(raised(id, report)).toEqual([]);
  });
});
