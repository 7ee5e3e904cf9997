import { Flex } from '@backstage/ui';
import type { PlanSummary } from '@database-safety/plugin-database-safety-common';
import { useMessages } from '../../hooks/useMessages';
import { ItemHeading } from '../common/ItemHeading';
import { VerdictLabel } from '../common/VerdictLabel';
import { ChangeList } from './ChangeList';
import { PlanOrigin } from './PlanOrigin';

export function PlanView({ plan }: { plan: PlanSummary }): JSX.Element {
  const t = useMessages();
  return (
    <article>
      <Flex direction="column" gap="3">
        <Flex direction="column" gap="0.5">
          <ItemHeading aside={<VerdictLabel verdict={plan.verdict} />}>{plan.root}</ItemHeading>
          <PlanOrigin plan={plan} />
        </Flex>
        <ChangeList changes={plan.changes} count={plan.changeCount} />
        {/* An unreadable plan also has no changes, but is not known to change nothing. */}
        {plan.changeCount === 0 && plan.verdict === 'safe' && <div>{t('plan.noChanges')}</div>}
      </Flex>
    </article>
  );
}
