import { jsonPlan, once, raised, run, streamPlan } from '../../__testUtils__/run';
import { planIncomplete } from './planIncomplete';

const { id } = planIncomplete;

describe('planIncomplete', () => {
  it('fires for a cut-off plan', () => {
    const report = run(streamPlan('update', 'aws_vpc.main').split('\n').slice(0, 2).join('\n'));
    expect(raised(id, report)).toEqual(
      once({ verdict: 'unknown', says: /incomplete/, offers: 'show -json' }),
    );
  });

  it('fires for an errored plan', () => {
    const report = run(jsonPlan([], { errored: true }));
    expect(raised(id, report)).toEqual(
      once({ says: /ended in an error/, offers: 'Fix the error' }),
    );
  });

  it('ignores a whole plan', () => {
    const report = run(streamPlan('update', 'aws_vpc.main'));
    expect(raised(id, report)).toEqual([]);
  });
});
