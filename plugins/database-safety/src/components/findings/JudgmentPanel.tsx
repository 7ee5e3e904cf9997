import type { Report } from '@database-safety/engine';
import { DividedStack } from '../common/DividedStack';
import { ImpactDrawing } from '../impact/ImpactDrawing';
import { impactsOf } from '../impact/impactsOf';
import { FindingList } from './FindingList';
import { VerdictPanel } from './VerdictPanel';

type Judgment = Pick<Report, 'verdict' | 'findings' | 'changes' | 'databases'> &
  Partial<Pick<Report, 'sources'>>;

/** The verdict on one plan: what goes with it, then each finding in full. */
export function JudgmentPanel({ report }: { report: Judgment }): JSX.Element {
  const { verdict, findings, sources = [] } = report;
  const impacts = impactsOf(report);
  return (
    <VerdictPanel verdict={verdict} sources={sources}>
      {findings.length > 0 && (
        <DividedStack>
          {impacts.length > 0 && <ImpactDrawing impacts={impacts} />}
          <FindingList findings={findings} detailed />
        </DividedStack>
      )}
    </VerdictPanel>
  );
}
