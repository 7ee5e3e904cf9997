import { create, DB, destroy, FINAL_SNAPSHOT, rds, replace } from '../../__testUtils__/changes';
import { expectRaised, raised, run } from '../../__testUtils__/run';
import { databaseDeleted } from './databaseDeleted';

const { id } = databaseDeleted;

describe(id, () => {
  it('offers untaint for a tainted database', () => {
    const report = run([replace(DB, rds(), 'replace_because_tainted')], undefined, {
      tool: 'tofu',
    });
    expectRaised(id, report, {
      verdict: 'destructive',
      outcome: 'lost',
      says: /destroys `orders` and its data.*tainted.*No final snapshot.*starts empty/,
      offers: `tofu untaint '${DB}'`,
    });
  });

  it('offers a moved block for a rename', () => {
    const report = run([destroy(DB, rds()), create('aws_db_instance.next', rds())]);
    expectRaised(id, report, {
      says: /renamed/,
      offers: `moved {\n  from = ${DB}\n  to   = aws_db_instance.next\n}`,
    });
  });

  it('obeys the settings from before the change', () => {
    const report = run([
      replace(DB, rds(), 'replace_because_cannot_update', { engine: 'mysql', ...FINAL_SNAPSHOT }),
    ]);
    expectRaised(id, report, {
      outcome: 'lost',
      says: /Changing `engine`/,
      offers: 'skip_final_snapshot = false',
    });
  });

  it('is only a caution for a replica', () => {
    const report = run([destroy(DB, rds({ replicate_source_db: 'source' }))]);
    expectRaised(id, report, {
      verdict: 'caution',
      says: /removes the replica.*its source `source`/,
      offers: 'removed {',
    });
  });

  it('ignores a type that holds no data', () => {
    const report = run([destroy('aws_db_subnet_group.main', { name: 'orders' })]);
    expect(raised(id, report)).toEqual([]);
  });
});
