import { act, DB, rds } from '../../__testUtils__/changes';
import { once, raised, run } from '../../__testUtils__/run';
import { unknownAction } from './unknownAction';

const { id } = unknownAction;

describe('unknownAction', () => {
  it('fires for an action from the future', () => {
    const report = run([act('archive', DB, rds())]);
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'unknown',
        says: /does something to `aws_db_instance.main`/,
        offers: 'Read that change',
      }),
    );
  });

  it('ignores a read', () => {
    const report = run([act('read', DB, rds())]);
    expect(raised(id, report)).toEqual([]);
  });
});
