import type { PlacedFinding } from '@database-safety/plugin-database-safety-common/internal';
import type { Paging } from '../../hooks/useOverview';
import { DividedStack } from '../common/DividedStack';
import { Paged } from '../common/Paged';
import { FindingView } from './FindingView';

interface FindingListProps {
  findings: PlacedFinding[];
  paging?: Paging;
  /** Links each finding to its plan's page, where it comes without its `plan`. */
  linked?: boolean;
  detailed?: boolean;
  /** Goes before the findings, and turns with them. */
  lead?: JSX.Element | false;
}

export function FindingList({
  findings,
  paging,
  linked,
  detailed,
  lead,
}: FindingListProps): JSX.Element {
  return (
    <Paged of="findings" paging={paging}>
      <DividedStack>
        {lead}
        {findings.map(finding => (
          <FindingView
            // Two plans can hold the same finding.
            key={`${finding.planId}/${finding.id}`}
            finding={finding}
            plan={finding.plan}
            planId={linked ? finding.planId : undefined}
            labelled={(paging?.slice.totalCount ?? findings.length) > 1}
            detailed={detailed}
          />
        ))}
      </DividedStack>
    </Paged>
  );
}
