import { create, DB, destroy, FINAL_SNAPSHOT, rds, replace } from '../../__testUtils__/changes';
import { once, raised, run } from '../../__testUtils__/run';
import { databaseDeleted } from './databaseDeleted';

const { id } = databaseDeleted;

describe('databaseDeleted', () => {
  it('offers untaint for a tainted database', () => {
    const report = run([replace(DB, rds(), 'replace_because_tainted')], undefined, {
      tool: 'tofu',
    });
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'destructive',
        outcome: 'lost',
        says: /destroys `orders` and its data.*tainted.*No final snapshot.*starts empty/,
        offers: `tofu untaint '${DB}'`,
      }),
    );
  });

  it('offers a moved block for a rename', () => {
    const report = run([destroy(DB, rds()), create('aws_db_instance.next', rds())]);
    expect(raised(id, report)).toEqual(
      once({
        says: /renamed/,
        offers: `moved {\n  from = ${DB}\n  to   = aws_db_instance.next\n}`,
      }),
    );
  });

  it('obeys the settings from before the change', () => {
    const report = run([
      replace(DB, rds(), 'replace_because_cannot_update', { engine: 'mysql', ...FINAL_SNAPSHOT }),
    ]);
    expect(raised(id, report)).toEqual(
      once({ outcome: 'lost', says: /Changing `engine`/, offers: 'skip_final_snapshot = false' }),
    );
  });

  it('is only a caution for a replica', () => {
    const report = run([destroy(DB, rds({ replicate_source_db: 'source' }))]);
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'caution',
        says: /removes the replica.*its source `source`/,
        offers: 'removed {',
      }),
    );
  });

  it('ignores a type that holds no data', () => {
    const report = run([destroy('aws_db_subnet_group.main', { name: 'orders' })]);
    expect(raised(id, report)).toEqual([]);
  });
});
