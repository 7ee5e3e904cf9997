import type { PlanSummary } from '@database-safety/plugin-database-safety-common';
import { useMessages } from '../../hooks/useMessages';
import { DividedStack } from '../common/DividedStack';
import { Panel } from '../common/Panel';
import { PlanView } from '../plans/PlanView';

export function PlansPanel({ plans }: { plans: PlanSummary[] }): JSX.Element {
  const t = useMessages();
  return (
    <Panel label={t('plan.title')}>
      <DividedStack>
        {plans.length ? plans.map(plan => <PlanView key={plan.id} plan={plan} />) : t('plan.none')}
      </DividedStack>
    </Panel>
  );
}
