import { destroy, destroyObject } from '../../__testUtils__/changes';
import { ack, pg, schedule } from '../../__testUtils__/objects';
import { expectRaised, raised, run } from '../../__testUtils__/run';
import { backupRemoved } from './backupRemoved';

const { id } = backupRemoved;

describe(id, () => {
  it('fires for a schedule', () => {
    const report = run([destroyObject(schedule())], [pg()]);
    expectRaised(id, report, {
      verdict: 'caution',
      says: /`nightly`.*No new base backups/,
      offers: 'another backup',
    });
  });

  it('fires for a snapshot', () => {
    const report = run([destroy('aws_db_snapshot.it', { db_snapshot_identifier: 'old' })]);
    expectRaised(id, report, { says: /deletes the snapshot/, offers: 'another backup' });
  });

  it('fires for the snapshot of a controller', () => {
    const report = run([destroyObject(ack({}, {}, ['dynamodb', 'Backup']))]);
    expectRaised(id, report, { says: /deletes the Backup `pay`/, offers: 'another backup' });
  });

  it('ignores a schedule that goes with its Cluster', () => {
    const report = run([destroyObject(schedule()), destroyObject(pg(), 'cluster')], [pg()]);
    expect(raised(id, report)).toEqual([]);
  });
});
