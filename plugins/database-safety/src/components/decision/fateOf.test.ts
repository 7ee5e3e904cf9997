import { sliceOf } from '../../__testUtils__/overviews';
import { aPlanOverview, aReview, aStanding } from '../../__testUtils__/pages';
import { hoursAgo } from '../../__testUtils__/reports';
import { fateOf } from './fateOf';

const old = aStanding({ isOwn: true, at: hoursAgo(2) });
const before = aPlanOverview({ review: aReview({ standing: [old], revokes: [old.actor] }) });
const entry = (action: 'approve' | 'revoke', hours: number, reason = 'Fine') => ({
  action,
  reason,
  planId: 'plan',
  at: hoursAgo(hours),
});

describe('the fate of an unanswered decision', () => {
  it.each([
    ['a new one of the viewer', 'approve', [aStanding({ isOwn: true })], [], 'recorded'],
    ['only an earlier one of the viewer', 'approve', [old], [], 'absent'],
    ['that of someone else', 'approve', [aStanding()], [entry('approve', 1, 'Mine')], 'absent'],
    ['one like it that has lapsed', 'approve', [], [entry('approve', 0)], 'unknown'],
    ['a revocation since', 'revoke', [], [entry('revoke', 0)], 'recorded'],
    ['only an earlier revocation', 'revoke', [old], [entry('revoke', 3)], 'absent'],
  ] as const)('with %s', (_, decision, standing, history, fate) => {
    const after = aPlanOverview({
      review: aReview({ standing: [...standing] }),
      history: sliceOf([...history]),
    });

    expect(fateOf({ decision, reason: 'Fine', plans: [before] }, after)).toBe(fate);
  });
});
