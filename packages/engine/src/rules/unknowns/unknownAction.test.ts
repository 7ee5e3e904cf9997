import { act, DB, rds } from '../../__testUtils__/changes';
import { expectRaised, raised, run } from '../../__testUtils__/run';
import { unknownAction } from './unknownAction';

const { id } = unknownAction;

describe(id, () => {
  it('fires for an action from the future', () => {
    const report = run([act('archive', DB, rds())]);
    expectRaised(id, report, {
      verdict: 'unknown',
      says: /does something to `aws_db_instance.main`/,
      offers: 'Read that change',
    });
  });

  it('ignores a read', () => {
    const report = run([act('read', DB, rds())]);
    expect(raised(id, report)).toEqual([]);
  });
});
