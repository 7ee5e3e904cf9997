import type { PendingFinding, PlanSummary } from '@database-safety/plugin-database-safety-common';
import { DividedStack } from '../common/DividedStack';
import { FindingView } from './FindingView';

interface FindingListProps {
  findings: PendingFinding[];
  plans?: PlanSummary[];
  /** Links each finding to its plan's page, where `plans` is not at hand. */
  linked?: boolean;
  detailed?: boolean;
}

export function FindingList({ findings, plans, linked, detailed }: FindingListProps): JSX.Element {
  return (
    <DividedStack>
      {findings.map(finding => (
        <FindingView
          // Two plans can hold the same finding.
          key={`${finding.planId}/${finding.id}`}
          finding={finding}
          plan={plans?.find(plan => plan.id === finding.planId)}
          planId={linked ? finding.planId : undefined}
          labelled={findings.length > 1}
          detailed={detailed}
        />
      ))}
    </DividedStack>
  );
}
