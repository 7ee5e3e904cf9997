import { expectRaised, jsonPlan, raised, run, streamPlan } from '../../__testUtils__/run';
import { planIncomplete } from './planIncomplete';

const { id } = planIncomplete;

describe(id, () => {
  it('fires for a cut-off plan', () => {
    const report = run(streamPlan('update', 'aws_vpc.main').split('\n').slice(0, 2).join('\n'));
    expectRaised(id, report, { verdict: 'unknown', says: /incomplete/, offers: 'show -json' });
  });

  it('fires for an errored plan', () => {
    const report = run(jsonPlan([], { errored: true }));
    expectRaised(id, report, { says: /ended in an error/, offers: 'Fix the error' });
  });

  it('ignores a whole plan', () => {
    const report = run(streamPlan('update', 'aws_vpc.main'));
    expect(raised(id, report)).toEqual([]);
  });
});
