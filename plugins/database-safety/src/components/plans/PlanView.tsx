import type { PlanSummary } from '@database-safety/plugin-database-safety-common';
import { useMessages } from '../../hooks/useMessages';
import { ItemHeading } from '../common/ItemHeading';
import { Stack } from '../common/Stack';
import { VerdictLabel } from '../common/VerdictLabel';
import { ChangeList } from './ChangeList';
import { PlanOrigin } from './PlanOrigin';

export function PlanView({ plan }: { plan: PlanSummary }): JSX.Element {
  const t = useMessages();
  return (
    <article>
      <Stack gap={10}>
        <Stack gap={2}>
          <ItemHeading aside={<VerdictLabel verdict={plan.verdict} />}>{plan.root}</ItemHeading>
          <PlanOrigin plan={plan} />
        </Stack>
        <ChangeList changes={plan.changes} count={plan.changeCount} />
        {/* An unreadable plan also has no changes, but is not known to change nothing. */}
        {plan.changeCount === 0 && plan.verdict === 'safe' && <div>{t('plan.noChanges')}</div>}
      </Stack>
    </article>
  );
}
