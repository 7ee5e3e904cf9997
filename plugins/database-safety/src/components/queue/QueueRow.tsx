import type { QueuedPlan } from '@database-safety/plugin-database-safety-common';
import { makeStyles } from '@material-ui/core/styles';
import { useMessages } from '../../hooks/useMessages';
import { usePagePaths } from '../../hooks/usePagePaths';
import { Caption } from '../common/Caption';
import { EngineText } from '../common/EngineText';
import { ItemHeading } from '../common/ItemHeading';
import { People } from '../common/Person';
import { Stack } from '../common/Stack';
import { TextLink } from '../common/TextLink';
import { VerdictLabel } from '../common/VerdictLabel';
import { PlanOrigin } from '../plans/PlanOrigin';
import { approversOf } from '../review/approversOf';
import { ReviewLabel } from '../review/ReviewLabel';

const useStyles = makeStyles(theme => ({
  row: {
    display: 'grid',
    gap: '8px 16px',
    alignItems: 'start',
    [theme.breakpoints.up('md')]: { gridTemplateColumns: '120px minmax(0, 1fr) 200px' },
  },
}));

export function QueueRow({ plan }: { plan: QueuedPlan }): JSX.Element {
  const t = useMessages();
  const paths = usePagePaths();
  const { review, headline } = plan;
  const name = t('plan.name', { root: plan.root, ref: plan.ref });
  const missing = review.approvals.filter(approval => !approval.approvedBy);
  const approvers = [...new Set(missing.flatMap(approval => approversOf(approval, review)))];
  return (
    <article className={useStyles().row} aria-label={name}>
      <div>
        <VerdictLabel verdict={plan.verdict} />
      </div>
      <Stack gap={2}>
        <ItemHeading>
          {paths ? <TextLink href={paths.plan(plan.id)}>{name}</TextLink> : name}
        </ItemHeading>
        <div>{headline ? <EngineText text={headline} /> : t(`verdictSummary.${plan.verdict}`)}</div>
        <PlanOrigin plan={plan} named={false} />
      </Stack>
      <Stack gap={2}>
        <ReviewLabel status={review.status} />
        {review.status === 'awaiting' && approvers.length > 0 && (
          <div style={{ marginLeft: 22 }}>
            <Caption>{t('review.from', { who: <People names={approvers} /> })}</Caption>
          </div>
        )}
      </Stack>
    </article>
  );
}
