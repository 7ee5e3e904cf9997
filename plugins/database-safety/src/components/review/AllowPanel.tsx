import type { PlanOverview } from '@database-safety/plugin-database-safety-common/internal';
import { useMessages } from '../../hooks/useMessages';
import { Panel } from '../common/Panel';
import { RemedyView } from '../findings/RemedyView';

/** What is left to do between an approval and the apply. */
export function AllowPanel({ plan }: { plan: PlanOverview }): JSX.Element | null {
  const t = useMessages();
  // An approval can expire while the page is open.
  if (!plan.allow || plan.review.status === 'awaiting') return null;
  return (
    <Panel label={t('review.allow.title')}>
      <RemedyView remedy={{ summary: t('review.allow.summary'), steps: plan.allow }} />
    </Panel>
  );
}
