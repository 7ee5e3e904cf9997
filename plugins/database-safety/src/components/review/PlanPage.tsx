import { useApi } from '@backstage/core-plugin-api';
import type { PlanOverview } from '@database-safety/plugin-database-safety-common/internal';
import { useCallback } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { hasStatus } from '../../api/errors';
import { useMessages } from '../../hooks/useMessages';
import { type Offsets, type Pager, useOverview } from '../../hooks/useOverview';
import { usePagePaths } from '../../hooks/usePagePaths';
import { Columns } from '../common/Columns';
import { LivePanels } from '../common/LivePanels';
import { DatabasesPanel } from '../databases/DatabasesPanel';
import { JudgmentPanel } from '../findings/JudgmentPanel';
import { NotFound } from '../page/NotFound';
import { PageHeading } from '../page/PageHeading';
import { ChangesPanel } from '../plans/ChangesPanel';
import { PlanOrigin } from '../plans/PlanOrigin';
import { EndedNotice } from './EndedNotice';
import { HistoryPanel } from './HistoryPanel';
import { ReviewPanel } from './ReviewPanel';

type List = 'findings' | 'databases' | 'changes' | 'approvals' | 'history';

export function PlanPage({ id }: { id: string }): JSX.Element {
  const t = useMessages();
  const api = useApi(databaseSafetyApiRef);
  const data = useOverview(
    `plan:${id}`,
    useCallback(
      (query: Offsets<List>) =>
        api.get('/overviews/plans/{id}', { params: { path: { id }, query } }),
      [api, id],
    ),
  );
  if (hasStatus(data.error, 404)) {
    return <NotFound title={t('plan.notFound')} help={t('plan.notFoundHelp')} />;
  }
  return (
    <LivePanels data={data}>
      {plan => <PlanDetail plan={plan} pager={data.pager} onChange={data.reload} />}
    </LivePanels>
  );
}

function PlanDetail({
  plan,
  pager,
  onChange,
}: {
  plan: PlanOverview;
  pager: Pager<List>;
  onChange(): void;
}): JSX.Element {
  const { findings, databases, changes, approvals, history } = plan;
  const t = useMessages();
  const paths = usePagePaths();
  return (
    <>
      <PageHeading
        title={t('plan.name', { root: plan.root, ref: plan.ref })}
        back={paths && { href: paths.queue, label: t('queue.title') }}
      >
        <PlanOrigin plan={plan} named={false} />
      </PageHeading>
      <EndedNotice plan={plan} />
      <Columns
        aside={
          <>
            <ReviewPanel plan={plan} paging={pager('approvals', approvals)} onChange={onChange} />
            <HistoryPanel
              history={history.items}
              paging={pager('history', history)}
              planId={plan.id}
            />
            <ChangesPanel
              changes={changes.items}
              paging={pager('changes', changes)}
              count={plan.changeCount}
              unrelatedCount={plan.unrelatedCount}
            />
          </>
        }
      >
        <JudgmentPanel
          verdict={plan.verdict}
          findings={findings.items}
          paging={pager('findings', findings)}
        />
        <DatabasesPanel databases={databases.items} paging={pager('databases', databases)} linked />
      </Columns>
    </>
  );
}
