import { Box, Flex, Text } from '@backstage/ui';
import type { EntityReport, MatchedDatabase } from '@database-safety/plugin-database-safety-common';
import type { ReactNode } from 'react';
import { useMessages } from '../../hooks/useMessages';
import { useTabPath } from '../../hooks/useTabPath';
import { DATABASE_PARAMETER } from '../../routes';
import { EngineText } from '../common/EngineText';
import { TextLink } from '../common/TextLink';
import { DatabaseSummary } from '../databases/DatabaseSummary';
import { FindingList } from '../findings/FindingList';
import { VerdictPanel } from '../findings/VerdictPanel';
import { RiskCount } from './RiskCount';

const MAX_FINDINGS = 3;
const MAX_DATABASES = 4;
const MAX_RISKS = 2;

export function ReportCard({
  report,
  notice,
}: {
  report: EntityReport;
  notice?: ReactNode;
}): JSX.Element {
  const t = useMessages();
  const tabPath = useTabPath();
  // Without the tab there is nowhere else to see the rest.
  const findings = report.findings.slice(0, tabPath ? MAX_FINDINGS : undefined);
  const databases = affectedFirst(report.databases).slice(0, tabPath ? MAX_DATABASES : undefined);
  const risks = report.risks.filter(risk => !risk.waiver);
  const moreFindings = report.findings.length - findings.length;
  const moreDatabases = report.databases.length - databases.length;
  const tabLink = (text: string): ReactNode =>
    tabPath && (
      <Box shrink={false}>
        <TextLink href={tabPath}>{text}</TextLink>
      </Box>
    );

  return (
    <VerdictPanel verdict={report.verdict} sources={report.sources} notice={notice}>
      {findings.length > 0 && <FindingList findings={findings} plans={report.plans} />}
      {moreFindings > 0 && tabLink(t('card.moreFindings', { count: moreFindings }))}
      {databases.map(database => (
        <DatabaseSummary
          key={database.id}
          database={database}
          href={
            tabPath && `${tabPath}?${new URLSearchParams({ [DATABASE_PARAMETER]: database.id })}`
          }
        />
      ))}
      {moreDatabases > 0 && tabLink(t('card.moreDatabases', { count: moreDatabases }))}
      <Flex justify="between">
        <div>
          {databases.length > 0 && (
            <RiskCount risks={risks} waived={report.risks.length - risks.length} />
          )}
        </div>
        {tabLink(t('card.details'))}
      </Flex>
      {findings.length === 0 &&
        risks.slice(0, MAX_RISKS).map(({ id, message, remedy }) => (
          <Text key={id} as="p" color="secondary">
            <EngineText text={`${message} ${remedy.summary}`} />
          </Text>
        ))}
    </VerdictPanel>
  );
}

function affectedFirst(databases: MatchedDatabase[]): MatchedDatabase[] {
  return [...databases].sort((a, b) => Number(a.verdict === 'safe') - Number(b.verdict === 'safe'));
}
