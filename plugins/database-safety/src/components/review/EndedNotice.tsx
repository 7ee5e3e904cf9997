import type { PlanReport } from '@database-safety/plugin-database-safety-common';
import { useMessages } from '../../hooks/useMessages';
import { usePagePaths } from '../../hooks/usePagePaths';
import { Notice } from '../common/Notice';
import { TextLink } from '../common/TextLink';

/** Says that a plan is no longer pending, and leads on from one that was superseded. */
export function EndedNotice({ plan }: { plan: PlanReport }): JSX.Element | null {
  const t = useMessages();
  const paths = usePagePaths();
  if (plan.state === 'pending') return null;
  // A late upload of an older plan is the last to arrive, yet superseded at once.
  const superseded = new Set(
    plan.history.filter(entry => entry.action === 'superseded').map(entry => entry.planId),
  ).add(plan.id);
  const latest = plan.history.find(
    entry => entry.action === 'uploaded' && !superseded.has(entry.planId),
  );
  return (
    <Notice>
      <strong>{t(`plan.ended.${plan.state}`)}</strong> {t('plan.endedHelp')}{' '}
      {plan.state === 'superseded' && latest && paths && (
        <TextLink href={paths.plan(latest.planId)}>{t('plan.openLatest')}</TextLink>
      )}
    </Notice>
  );
}
