import type { PlanSummary } from '@database-safety/plugin-database-safety-common';
import { useMessages } from '../../hooks/useMessages';
import type { Paging } from '../../hooks/useOverview';
import { DividedStack } from '../common/DividedStack';
import { Paged } from '../common/Paged';
import { Panel } from '../common/Panel';
import { PlanView } from '../plans/PlanView';

export function PlansPanel({
  plans,
  paging,
}: {
  plans: PlanSummary[];
  paging: Paging;
}): JSX.Element {
  const t = useMessages();
  return (
    <Panel label={t('plan.title')}>
      <Paged of="plans" paging={paging}>
        <DividedStack>
          {plans.length
            ? plans.map(plan => <PlanView key={plan.id} plan={plan} />)
            : t('plan.none')}
        </DividedStack>
      </Paged>
    </Panel>
  );
}
