import type { PlanOverview } from '@database-safety/plugin-database-safety-common/internal';
import { useMessages } from '../../hooks/useMessages';
import { usePagePaths } from '../../hooks/usePagePaths';
import { Notice } from '../common/Notice';
import { TextLink } from '../common/TextLink';

/** Says that a plan is no longer pending, and leads on from one that was superseded. */
export function EndedNotice({ plan }: { plan: PlanOverview }): JSX.Element | null {
  const t = useMessages();
  const paths = usePagePaths();
  if (plan.state === 'pending') return null;
  return (
    <Notice>
      <strong>{t(`plan.ended.${plan.state}`)}</strong> {t('plan.endedHelp')}{' '}
      {plan.latestId && paths && (
        <TextLink href={paths.plan(plan.latestId)}>{t('plan.openLatest')}</TextLink>
      )}
    </Notice>
  );
}
