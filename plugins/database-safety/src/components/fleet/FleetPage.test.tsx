import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { type Call, type FakeRoutes, refusal } from '../../__testUtils__/FakeRoutes';
import { openPage, panel } from '../../__testUtils__/openPage';
import { sliceOf } from '../../__testUtils__/overviews';
import { aDatabaseOverview, aFleetRow, aListing } from '../../__testUtils__/pages';
import { hoursAgo } from '../../__testUtils__/reports';

const LIST = 'GET overviews/databases';
const DETAIL = 'GET overviews/database';
const ID = 'production/orders/orders-pg';
const waiver = { by: 'user:default/ada', reason: 'Scratch data', until: hoursAgo(-48) };

function asked(backend: FakeRoutes, query: Record<string, string>): Promise<void> {
  return waitFor(() =>
    expect(backend.callsTo(LIST).at(-1)?.query).toEqual({ limit: '50', ...query }),
  );
}

describe('the fleet', () => {
  it.each(['new', 'legacy'] as const)(
    'lists what the address asks for in the %s frontend system',
    async system => {
      const listing = aListing({
        items: [
          aFleetRow(),
          aFleetRow({
            id: 'b',
            name: 'stray',
            owners: [],
            isMatched: false,
            risks: [],
            waivedCount: 1,
          }),
        ],
        incompleteSources: sliceOf([
          { name: 'cluster staging', complete: false, problem: 'Access is denied.' },
        ]),
      });
      const backend = await openPage('/fleet?q=pg&verdict=nonsense', { [LIST]: listing }, system);

      const link = await screen.findByText('orders-pg');
      expect(link.closest('tr')).toHaveTextContent(
        'commerceSafeRecoverable5 hours agoArchiving fails',
      );
      expect(link).toHaveAttribute(
        'href',
        `/database-safety/fleet?q=pg&verdict=nonsense&database=${encodeURIComponent(ID)}`,
      );
      expect(screen.getByText('stray').closest('tr')).toHaveTextContent(
        /Unmatched.*1 waived risk$/,
      );
      expect(screen.getByText(/Access is denied/)).toBeVisible();
      await asked(backend, { q: 'pg' });
    },
  );

  it('has the backend filter, sort and page, and starts over when the order changes', async () => {
    const backend = await openPage('/fleet', {
      [LIST]: ({ query }: Call) =>
        aListing({ totalCount: 120, nextCursor: `${query.cursor ?? ''}x` }),
    });
    await user.click(await screen.findByText('Data lost'));
    await asked(backend, { ifDeleted: 'lost' });
    expect(document.activeElement).toHaveAttribute('aria-pressed', 'true');

    for (const [label, cursor] of [
      ['Next', 'x'],
      ['Next', 'xx'],
      ['Previous', 'x'],
    ]) {
      await waitFor(() =>
        expect(screen.getByLabelText('Databases').parentElement).toHaveAttribute(
          'aria-busy',
          'false',
        ),
      );
      await user.click(screen.getByText(label));
      await asked(backend, { ifDeleted: 'lost', cursor });
    }
    await user.click(screen.getByText('Last backup'));
    await asked(backend, { ifDeleted: 'lost', sort: 'lastBackup' });
    await user.click(screen.getByText('Last backup'));
    await user.click(screen.getByText('Data lost'));
    await user.click(screen.getByLabelText('Search databases'));
    await user.paste('tainted');
    await asked(backend, { q: 'tainted', sort: 'lastBackup', order: 'desc' });
  });

  it('marks what is lost or deleted, and has a tile list just what it counts', async () => {
    const deletedAt = hoursAgo(2);
    const listing = aListing({
      items: [
        aFleetRow({ id: 'a', name: 'again', verdict: 'destructive', fate: 'lost' }),
        aFleetRow({ id: 'b', name: 'retired', fate: 'decommissioned', deletedAt, risks: [] }),
      ],
      totals: { ...aListing().totals, lost: 7, deleted: 9 },
    });
    const backend = await openPage('/fleet?fate=lost&verdict=safe&owner=shop', { [LIST]: listing });

    expect((await screen.findByText('again')).closest('tr')).toHaveTextContent(
      'Lostcreated again sinceRecoverable',
    );
    expect(screen.getByText('retired').closest('tr')).toHaveTextContent(
      /Decommissionedgone 2 hours ago5 hours ago$/,
    );
    await asked(backend, { fate: 'lost', verdict: 'safe', owner: 'shop' });
    expect(screen.getByText('7').closest('button')).toHaveAttribute('aria-pressed', 'true');
    await user.click(screen.getByText('9'));
    await asked(backend, { fate: 'deleted', owner: 'shop' });
  });

  it('exports with the filters and without the paging, and says when that fails', async () => {
    const backend = await openPage('/fleet?risk=any&cursor=x', {
      [LIST]: aListing(),
      'GET databases.csv': refusal(503, 'Offline'),
    });
    await user.click(await screen.findByText('Export CSV'));

    expect(await screen.findByText('The export failed.')).toBeVisible();
    expect(backend.callsTo('GET databases.csv')[0].query).toEqual({ risk: 'any' });
  });

  it.each([
    ['', aListing({ items: [] }), /No databases yet/],
    ['?q=x', aListing({ items: [] }), /No database matches/],
    ['?database=x', aListing({ items: [] }), /Database not found/],
    ['', refusal(503, 'The store is offline'), /The store is offline/],
  ])('explains an absent listing at "%s"', async (search, answer, text) => {
    await openPage(`/fleet${search}`, { [LIST]: answer });

    expect(await screen.findByText(text)).toBeVisible();
  });

  it("shows a database's detail, where a risk is waived and the waiver withdrawn", async () => {
    const backend = await openPage(`/fleet?database=${ID}`, {
      [DETAIL]: aDatabaseOverview(),
      'POST waivers': {},
      'DELETE waivers/risk': {},
    });
    const risks = within(await panel('Standing risks'));
    expect(backend.callsTo(DETAIL)[0].query).toEqual({ id: ID });
    expect(screen.getByText('Review the plan')).toHaveAttribute(
      'href',
      '/database-safety/plans/plan',
    );

    await user.click(risks.getByText('Waive this risk'));
    await user.click(risks.getByText('Waive'));
    await risks.findByText(/Give a reason first/);
    await user.click(risks.getByLabelText(/^Reason/));
    await user.paste('Scratch data');
    fireEvent.change(risks.getByLabelText('End date'), { target: { value: '2001-01-01' } });
    await user.click(risks.getByText('Waive'));
    await risks.findByText(/Choose an end date/);
    fireEvent.change(risks.getByLabelText('End date'), { target: { value: '2999-01-01' } });
    backend.routes[DETAIL] = aDatabaseOverview({ waiver });
    await user.click(risks.getByText('Waive'));

    const withdraw = await risks.findByText('Withdraw the waiver');
    expect(await panel('Standing risks')).toHaveTextContent(/Waived by ada until .*Scratch data/);
    expect(backend.callsTo('POST waivers').map(call => call.body)).toEqual([
      {
        database: ID,
        risk: 'risk',
        reason: 'Scratch data',
        until: new Date(2999, 0, 1, 23, 59, 59).toISOString(),
      },
    ]);
    backend.routes[DETAIL] = aDatabaseOverview();
    await user.click(withdraw);
    await risks.findByText('Waive this risk');
    expect(backend.callsTo('DELETE waivers/risk')).toHaveLength(1);
  });
});
