import type { Report } from '@database-safety/engine';
import { useMessages } from '../../hooks/useMessages';
import { Columns } from '../common/Columns';
import { RisksPanel } from '../content/RisksPanel';
import { ScrollTarget } from '../content/ScrollTarget';
import { SourcesPanel } from '../content/SourcesPanel';
import { DatabasesPanel } from '../databases/DatabasesPanel';
import { JudgmentPanel } from '../findings/JudgmentPanel';
import { withContexts } from '../impact/impactsOf';
import { PageHeading } from '../page/PageHeading';
import { ChangesPanel } from '../plans/ChangesPanel';
import { CheckHelp } from './CheckHelp';
import { CheckInput } from './CheckInput';
import { usePlanCheck } from './usePlanCheck';

export function CheckPage(): JSX.Element {
  const t = useMessages();
  const check = usePlanCheck();
  return (
    <>
      <PageHeading title={t('check.title')}>{t('check.help')}</PageHeading>
      <Columns aside={<CheckHelp />}>
        <CheckInput check={check} />
      </Columns>
      {check.report && <CheckResult report={check.report} />}
    </>
  );
}

function CheckResult({ report }: { report: Report }): JSX.Element {
  const { changes, databases, risks, sources } = report;
  return (
    <Columns
      aside={
        <>
          <ChangesPanel
            changes={changes}
            count={changes.length}
            unrelatedCount={report.unrelatedCount}
          />
          {sources.length > 0 && <SourcesPanel sources={sources} />}
        </>
      }
    >
      <ScrollTarget active>
        <JudgmentPanel verdict={report.verdict} findings={withContexts(report)} sources={sources} />
      </ScrollTarget>
      <DatabasesPanel databases={databases} />
      {risks.length > 0 && (
        <RisksPanel
          risks={risks.map(risk => ({
            ...risk,
            databaseName: databases.find(({ id }) => id === risk.database)?.name,
          }))}
        />
      )}
    </Columns>
  );
}
