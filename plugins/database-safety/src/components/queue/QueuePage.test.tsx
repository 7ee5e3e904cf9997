import { screen, within } from '@testing-library/react';
import { refusal } from '../../__testUtils__/FakeRoutes';
import { openPage, panel } from '../../__testUtils__/openPage';
import { aReview } from '../../__testUtils__/pages';
import { aPlan } from '../../__testUtils__/reports';

describe('the review queue', () => {
  it.each(['new', 'legacy'] as const)('puts mine first in the %s frontend system', async system => {
    const items = [
      { ...aPlan({ id: 'a', root: 'accounts' }), review: aReview({ decisions: [] }) },
      { ...aPlan({ id: 'b', root: 'orders' }), review: aReview(), headline: '<b>Gone</b>' },
      { ...aPlan({ id: 'c', root: 'ledger' }), review: aReview({ status: 'rejected' }) },
      { ...aPlan({ id: 'd', root: 'preview' }), review: aReview({ status: 'report-only' }) },
    ];
    await openPage('', { 'GET plans': { items, totalCount: 6 } }, system);

    const mine = await panel('Waiting for you');
    expect(mine).toHaveTextContent(/<b>Gone<\/b>.*Awaiting approval.*commerce/);
    expect(within(mine).getByText('orders at pr-41')).toHaveAttribute(
      'href',
      '/database-safety/plans/b',
    );
    expect(mine.nextElementSibling).toHaveTextContent(
      'Waiting for others1 planDestructiveaccounts',
    );
    expect(await panel('Decided')).toHaveTextContent(/ledger.*Rejected/);
    expect(await panel('No approval needed')).toHaveTextContent(/preview.*Report only/);
    expect(screen.getByText('2 more plans are not shown.')).toBeVisible();
  });

  it.each([
    ['empty', { items: [], totalCount: 0 }, 'No plan is pending'],
    ['loading', new Promise(() => {}), 'Checking what is pending'],
    ['refused', refusal(403, 'You may not read plans'), 'You may not read plans'],
  ])('says when it is %s', async (_, answer, text) => {
    await openPage('', { 'GET plans': answer });

    expect(await screen.findByText(text)).toBeInTheDocument();
  });
});
