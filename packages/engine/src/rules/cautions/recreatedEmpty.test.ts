import { create, DB, destroy, rds } from '../../__testUtils__/changes';
import { jsonPlan, once, raised, run } from '../../__testUtils__/run';
import { recreatedEmpty } from './recreatedEmpty';

const { id } = recreatedEmpty;

describe('recreatedEmpty', () => {
  it('fires after a deletion elsewhere', () => {
    const report = run(jsonPlan([create(DB, rds())], { resource_drift: [destroy(DB, rds())] }));
    expect(raised(id, report)).toEqual(
      once({ verdict: 'caution', says: /`orders` again, without its data/, offers: 'Restore it' }),
    );
  });

  it('ignores a new database', () => {
    const report = run([create(DB, rds())]);
    expect(raised(id, report)).toEqual([]);
  });
});
