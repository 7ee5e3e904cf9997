import { destroy, destroyObject } from '../../__testUtils__/changes';
import { ack, pg, schedule } from '../../__testUtils__/objects';
import { once, raised, run } from '../../__testUtils__/run';
import { backupRemoved } from './backupRemoved';

const { id } = backupRemoved;

describe('backupRemoved', () => {
  it('fires for a schedule', () => {
    const report = run([destroyObject(schedule())], [pg()]);
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'caution',
        says: /`nightly`.*No new base backups/,
        offers: 'another backup',
      }),
    );
  });

  it('fires for a snapshot', () => {
    const report = run([destroy('aws_db_snapshot.it', { db_snapshot_identifier: 'old' })]);
    expect(raised(id, report)).toEqual(
      once({ says: /deletes the snapshot/, offers: 'another backup' }),
    );
  });

  it('fires for the snapshot of a controller', () => {
    const report = run([destroyObject(ack({}, {}, ['dynamodb', 'Backup']))]);
    expect(raised(id, report)).toEqual(
      once({ says: /deletes the Backup `pay`/, offers: 'another backup' }),
    );
  });

  it('ignores a schedule that goes with its Cluster', () => {
    const report = run([destroyObject(schedule()), destroyObject(pg(), 'cluster')], [pg()]);
    expect(raised(id, report)).toEqual([]);
  });
});
