import { act, screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { type Call, refusal } from '../../__testUtils__/FakeRoutes';
import { openPage, panel } from '../../__testUtils__/openPage';
import { sliceOf } from '../../__testUtils__/overviews';
import { aPlanOverview, aReview } from '../../__testUtils__/pages';
import { ADDRESS, hoursAgo } from '../../__testUtils__/reports';

const PLAN = 'GET overviews/plans/plan';
const DECIDE = 'POST plans/plan/decisions';

const button = (name: string): HTMLElement => screen.getByText(name).closest('button')!;

async function write(reason: string, label = /^Reason ?\(?Required/): Promise<void> {
  await user.click(await screen.findByLabelText(label));
  await user.paste(reason);
}

describe("a plan's page", () => {
  it.each(['new', 'legacy'] as const)(
    'draws the change in the %s frontend system',
    async system => {
      await openPage(
        '/plans/plan',
        { [PLAN]: aPlanOverview({ url: 'data:text/html,hello' }) },
        system,
      );

      expect(await screen.findByLabelText(`Databases that ${ADDRESS} reaches`)).toHaveTextContent(
        'Database Deleted orders-pg Recoverable',
      );
      expect(screen.getByLabelText('Volumes and backups of orders-pg')).toHaveTextContent(
        'Volume Deleted orders-pg-1Backups Survives s3://backups/orders',
      );
      expect(await panel('Review')).toHaveTextContent('Needs approval from commerce');
      expect(await panel('History')).toHaveTextContent('Uploaded by ci');
      expect(screen.queryByText('Open the change')).toBeNull();
      expect(screen.queryByText('Emergency override')).toBeNull();
    },
  );

  it('approves only with a reason', async () => {
    const backend = await openPage('/plans/plan', { [PLAN]: aPlanOverview(), [DECIDE]: {} });
    await write('  ');
    await user.click(button('Approve'));
    expect(screen.getByText('Give a reason first.')).toBeVisible();

    await write('Migrated');
    backend.routes[PLAN] = aPlanOverview({
      review: aReview({ status: 'approved', decisions: ['revoke'] }),
    });
    await user.click(button('Approve'));

    await screen.findByText('Revoke');
    expect(document.activeElement).toHaveTextContent(
      'Your approval is recorded. The gate is open.',
    );
    expect(backend.callsTo(DECIDE).map(call => call.body)).toEqual([
      { decision: 'approve', reason: 'Migrated', fingerprint: 'first' },
    ]);
  });

  it('takes no decision on findings that changed during the writing, until they are read', async () => {
    const backend = await openPage('/plans/plan', { [PLAN]: aPlanOverview(), [DECIDE]: {} });
    await write('Migrated');
    backend.routes[PLAN] = aPlanOverview({ fingerprint: 'second' });
    act(() => backend.signal());

    await screen.findByText('The findings changed while you were writing.');
    await write(' last week');
    expect(button('Approve')).toBeDisabled();
    await user.click(button('I have read the new findings'));
    await user.click(button('Approve'));
    await waitFor(() =>
      expect(backend.callsTo(DECIDE)).toMatchObject([
        { body: { reason: 'Migrated last week', fingerprint: 'second' } },
      ]),
    );
  });

  it('reloads and asks for another look when the fingerprint is stale', async () => {
    const backend = await openPage('/plans/plan', {
      [PLAN]: aPlanOverview(),
      [DECIDE]: refusal(409, 'Stale'),
    });
    await write('Migrated');
    backend.routes[PLAN] = aPlanOverview({ fingerprint: 'second' });
    await user.click(button('Approve'));

    await screen.findByText('The findings changed while you were writing.');
    expect(backend.callsTo(DECIDE)).toMatchObject([
      { query: { report: 'false' }, body: { fingerprint: 'first' } },
    ]);
  });

  it('sets the override apart, and keeps the reason when it is refused', async () => {
    const review = aReview({ decisions: ['override'], refusal: 'You are the author.' });
    const backend = await openPage('/plans/plan', {
      [PLAN]: aPlanOverview({ review }),
      [DECIDE]: refusal(403, 'Not for you'),
    });
    expect(await screen.findByText('You are the author.')).toBeVisible();
    expect(screen.queryByText('Approve')).toBeNull();
    expect(button('Override the gate')).not.toBeVisible();

    await user.click(screen.getByText('Emergency override'));
    await write('Outage', /^Reason for the override/);
    await user.click(button('Override the gate'));

    expect(await screen.findByText(/Not for you/)).toBeVisible();
    expect(screen.getByDisplayValue('Outage')).toBeVisible();
    expect(backend.callsTo(DECIDE)).toMatchObject([{ body: { decision: 'override' } }]);
  });

  it('leads from a superseded plan to the latest one', async () => {
    const at = hoursAgo(1);
    await openPage('/plans/plan', {
      [PLAN]: aPlanOverview({
        state: 'superseded',
        review: aReview({ status: 'approved', decisions: [] }),
        latestId: 'newer',
        history: sliceOf([
          { at, planId: 'newer', action: 'uploaded' },
          { at, planId: 'plan', action: 'approve', reason: 'Migrated', isStanding: false },
        ]),
      }),
    });

    expect(await screen.findByText('Open the latest plan')).toHaveAttribute(
      'href',
      '/database-safety/plans/newer',
    );
    expect(await panel('Review')).not.toHaveTextContent('The gate is open');
    expect(await panel('History')).toHaveTextContent('no longer countsMigrated');
  });

  it('keeps a reason while findings are paged, and draws nothing from abridged ones', async () => {
    const { findings } = aPlanOverview();
    await openPage('/plans/plan', {
      [PLAN]: ({ query }: Call) =>
        aPlanOverview({
          findings: {
            ...findings,
            offset: Number(query.findings ?? 0),
            totalCount: 19_000,
            isAbridged: !query.inFull,
          },
        }),
    });
    await write('Migrated');
    expect(screen.getByText('1 to 1 of 19,000 findings, worst first')).toBeVisible();
    expect(screen.queryByText('What goes with the change')).toBeNull();

    await user.click(button('Next'));
    await screen.findByText('2 to 2 of 19,000 findings, worst first');
    await user.click(button('Show in full'));
    await screen.findByText('What goes with the change');
    expect(screen.getByText('2 to 2 of 19,000 findings, worst first')).toBeVisible();
    expect(screen.getByDisplayValue('Migrated')).toBeVisible();
  });

  it('says when there is no such plan', async () => {
    await openPage('/plans/gone', {});

    expect(await panel('Plan not found')).toBeVisible();
  });
});
