import { Flex } from '@backstage/ui';
import type {
  Decision,
  PlanOverview,
} from '@database-safety/plugin-database-safety-common/internal';
import { useEffect, useRef, useState } from 'react';
import { useMessages } from '../../hooks/useMessages';
import type { Paging } from '../../hooks/useOverview';
import { Caption } from '../common/Caption';
import { DividedStack } from '../common/DividedStack';
import { EngineText } from '../common/EngineText';
import { Panel } from '../common/Panel';
import { RelativeTime } from '../common/RelativeTime';
import { ApprovalList } from './ApprovalList';
import { DecisionForm } from './DecisionForm';
import { EmergencyOverride } from './EmergencyOverride';
import { ReviewLabel } from './ReviewLabel';

/** Where the review stands, who must approve, and what the viewer can do about it. */
export function ReviewPanel({
  plan,
  paging,
  onChange,
}: {
  plan: PlanOverview;
  /** Of its approvals. */
  paging: Paging;
  onChange(): void;
}): JSX.Element {
  const t = useMessages();
  const { review, expiresAt } = plan;
  const isPending = plan.state === 'pending';
  const ordinary = review.decisions.filter(decision => decision !== 'override');
  const [recorded, setRecorded] = useState<{ decision: Decision }>();
  const statusRef = useRef<HTMLDivElement>(null);

  // The button that was pressed goes with the decision, and would take the focus with it.
  useEffect(() => {
    if (recorded) statusRef.current?.focus();
  }, [recorded]);

  function onDecided(decision: Decision): void {
    setRecorded({ decision });
    onChange();
  }

  return (
    <Panel
      label={t('review.title')}
      aside={isPending && <ReviewLabel pill status={review.status} />}
    >
      <DividedStack>
        <Flex direction="column" gap="1">
          <div role="status" ref={statusRef} tabIndex={-1} style={{ outline: 'none' }}>
            {recorded && <strong>{t(`decision.recorded.${recorded.decision}`)} </strong>}
            {isPending ? t(`review.gate.${review.status}`) : t('review.over')}
          </div>
          {isPending && expiresAt && (
            <Caption>{t('plan.expires', { when: <RelativeTime time={expiresAt} /> })}</Caption>
          )}
        </Flex>
        {isPending && plan.approvals.totalCount > 0 && (
          <ApprovalList review={review} approvals={plan.approvals.items} paging={paging} />
        )}
        {ordinary.length > 0 && (
          <DecisionForm
            plan={plan}
            decisions={ordinary}
            label={t('decision.reason')}
            onDecided={onDecided}
            onStale={onChange}
          />
        )}
        {isPending && review.refusal && (
          <div>
            <EngineText text={review.refusal} />
          </div>
        )}
        {review.decisions.includes('override') && (
          <EmergencyOverride>
            <DecisionForm
              plan={plan}
              decisions={['override']}
              label={t('decision.overrideReason')}
              onDecided={onDecided}
              onStale={onChange}
            />
          </EmergencyOverride>
        )}
      </DividedStack>
    </Panel>
  );
}
