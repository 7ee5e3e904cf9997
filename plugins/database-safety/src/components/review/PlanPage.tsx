import { useApi } from '@backstage/core-plugin-api';
import type { PlanReport } from '@database-safety/plugin-database-safety-common';
import { useCallback } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { hasStatus } from '../../api/errors';
import { useLiveData } from '../../hooks/useLiveData';
import { useMessages } from '../../hooks/useMessages';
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

export function PlanPage({ id }: { id: string }): JSX.Element {
  const t = useMessages();
  const api = useApi(databaseSafetyApiRef);
  const data = useLiveData(
    `plan:${id}`,
    useCallback(() => api.get('/plans/{id}', { params: { path: { id } } }), [api, id]),
  );
  if (hasStatus(data.error, 404)) {
    return <NotFound title={t('plan.notFound')} help={t('plan.notFoundHelp')} />;
  }
  return (
    <LivePanels data={data}>{plan => <PlanDetail plan={plan} onChange={data.reload} />}</LivePanels>
  );
}

function PlanDetail({ plan, onChange }: { plan: PlanReport; onChange(): void }): JSX.Element {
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
            <ReviewPanel plan={plan} onChange={onChange} />
            <HistoryPanel history={plan.history} planId={plan.id} />
            <ChangesPanel
              changes={plan.changes}
              count={plan.changeCount}
              unrelatedCount={plan.unrelatedCount}
            />
          </>
        }
      >
        <JudgmentPanel report={plan} />
        <DatabasesPanel databases={plan.databases} linked />
      </Columns>
    </>
  );
}
