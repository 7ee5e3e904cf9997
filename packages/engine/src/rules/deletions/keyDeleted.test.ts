import { DB, destroy, rds, unchanged, update } from '../../__testUtils__/changes';
import { once, raised, run, streamPlan } from '../../__testUtils__/run';
import { keyDeleted } from './keyDeleted';

const { id } = keyDeleted;
const arn = 'arn:aws:kms:eu-west-1:111122223333:key/k1';
const key = { arn, key_id: 'k1', is_enabled: true, deletion_window_in_days: 7 };
const user = unchanged(DB, rds({ kms_key_id: arn }));

describe('keyDeleted', () => {
  it('names the database that it encrypts', () => {
    const report = run([destroy('aws_kms_key.main', key), user]);
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'destructive',
        subject: 'key',
        outcome: 'lost',
        says: /encrypts `orders`.*within 7 days/,
        offers: 'Put it back',
      }),
    );
  });

  it('fires for a disabled key', () => {
    const report = run([update('aws_kms_key.main', key, { is_enabled: false }), user]);
    expect(raised(id, report)).toEqual(
      once({ outcome: 'recoverable', says: /disables/, offers: '`is_enabled`' }),
    );
  });

  it('is unknown where its users are hidden', () => {
    const report = run(streamPlan('delete', 'aws_kms_key.main'));
    expect(raised(id, report)).toEqual(
      once({ verdict: 'unknown', says: /may encrypt/, offers: 'show -json' }),
    );
  });

  it('ignores a key that no database uses', () => {
    const report = run([destroy('aws_kms_key.main', key), unchanged(DB, rds())]);
    expect(raised(id, report)).toEqual([]);
  });
});
