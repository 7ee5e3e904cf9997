import type { PlanSummary } from '@database-safety/plugin-database-safety-common';
import { makeStyles } from '@material-ui/core/styles';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';
import { ItemHeading } from '../common/ItemHeading';
import { Stack } from '../common/Stack';
import { VerdictLabel } from '../common/VerdictLabel';
import { ActionLabel } from './ActionLabel';
import { ChangeAddress } from './ChangeAddress';
import { PlanOrigin } from './PlanOrigin';

const useStyles = makeStyles({
  changes: {
    display: 'grid',
    gap: 6,
    margin: 0,
    padding: 0,
    '& > li': { display: 'grid', gridTemplateColumns: '92px minmax(0, 1fr)', gap: 4 },
  },
});

export function PlanView({ plan }: { plan: PlanSummary }): JSX.Element {
  const t = useMessages();
  const classes = useStyles();
  const unlisted = plan.changeCount - plan.changes.length;
  return (
    <article>
      <Stack gap={10}>
        <Stack gap={2}>
          <ItemHeading aside={<VerdictLabel verdict={plan.verdict} />}>{plan.root}</ItemHeading>
          <PlanOrigin plan={plan} />
        </Stack>
        {plan.changes.length > 0 && (
          <ul className={classes.changes}>
            {plan.changes.map((change, index) => (
              <li key={index}>
                <ActionLabel action={change.action} />
                <ChangeAddress {...change} />
              </li>
            ))}
          </ul>
        )}
        {unlisted > 0 && <Caption>{t('plan.moreChanges', { count: unlisted })}</Caption>}
        {/* An unreadable plan also has no changes, but is not known to change nothing. */}
        {plan.changeCount === 0 && plan.verdict === 'safe' && <div>{t('plan.noChanges')}</div>}
      </Stack>
    </article>
  );
}
