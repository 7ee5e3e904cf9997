import { DB, rds, update, updateObject } from '../../__testUtils__/changes';
import { pg } from '../../__testUtils__/objects';
import { once, raised, run } from '../../__testUtils__/run';
import type { Json } from '../../support/json';
import { restart } from './restart';

const { id } = restart;
const tuned = (parameters: Json): Json[] => [
  updateObject(pg(), pg({ postgresql: { parameters } })),
];

describe('restart', () => {
  it('fires for a new class', () => {
    const report = run([
      update(DB, rds({ apply_immediately: false }), { instance_class: 'db.m6g.large' }),
    ]);
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'caution',
        says: /restarts `orders`.*maintenance window/,
        offers: 'short interruption',
      }),
    );
  });

  it('fires for a start-up parameter that is added', () => {
    const report = run(tuned({ max_connections: '500' }));
    expect(raised(id, report)).toEqual(
      once({ says: /max_connections` changes from unset to `500`/, offers: 'short interruption' }),
    );
  });

  it('ignores a parameter that is reloaded', () => {
    const report = run(tuned({ work_mem: '8MB' }));
    expect(raised(id, report)).toEqual([]);
  });
});
