import type { PendingFinding, PlanSummary } from '@database-safety/plugin-database-safety-common';
import { DividedStack } from '../common/Stack';
import { FindingView } from './FindingView';

interface FindingListProps {
  findings: PendingFinding[];
  plans: PlanSummary[];
  detailed?: boolean;
}

export function FindingList({ findings, plans, detailed }: FindingListProps): JSX.Element {
  return (
    <DividedStack>
      {findings.map(finding => (
        <FindingView
          // Two plans can hold the same finding.
          key={`${finding.planId}/${finding.id}`}
          finding={finding}
          plan={plans.find(plan => plan.id === finding.planId)}
          labelled={findings.length > 1}
          detailed={detailed}
        />
      ))}
    </DividedStack>
  );
}
