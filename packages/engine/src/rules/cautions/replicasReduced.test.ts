import { DB, rds, update, updateObject } from '../../__testUtils__/changes';
import { pg } from '../../__testUtils__/objects';
import { once, raised, run } from '../../__testUtils__/run';
import { replicasReduced } from './replicasReduced';

const { id } = replicasReduced;

describe('replicasReduced', () => {
  it('fires for fewer instances', () => {
    const report = run([updateObject(pg({ instances: 3 }), pg())]);
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'caution',
        says: /fewer replicas.*from `3` to `1`/,
        offers: 'revert `spec.instances`',
      }),
    );
  });

  it('ignores a new standby', () => {
    const report = run([update(DB, rds({ multi_az: false }), { multi_az: true })]);
    expect(raised(id, report)).toEqual([]);
  });
});
