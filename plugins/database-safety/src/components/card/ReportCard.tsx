import { Box, Flex, Text } from '@backstage/ui';
import type { EntityOverview } from '@database-safety/plugin-database-safety-common/internal';
import type { ReactNode } from 'react';
import { useMessages } from '../../hooks/useMessages';
import type { Pager, Paging } from '../../hooks/useOverview';
import { useTabPath } from '../../hooks/useTabPath';
import { DATABASE_PARAMETER } from '../../routes';
import { EngineText } from '../common/EngineText';
import { Paged } from '../common/Paged';
import { TextLink } from '../common/TextLink';
import { DatabaseSummary } from '../databases/DatabaseSummary';
import { DeletedCount } from '../findings/DeletedCount';
import { StandingPanel } from '../findings/StandingPanel';
import { RiskCount } from './RiskCount';

const MAX_FINDINGS = 3;
export const MAX_DATABASES = 4;
const MAX_RISKS = 2;

export function ReportCard({
  report,
  pager,
  notice,
  onChange,
}: {
  report: EntityOverview;
  pager: Pager<'findings' | 'databases'>;
  notice?: ReactNode;
  onChange(): void;
}): JSX.Element {
  const t = useMessages();
  const tabPath = useTabPath();
  const findings = report.findings.items.slice(0, tabPath ? MAX_FINDINGS : undefined);
  const databases = report.databases.items;
  const risks = report.risks.items.filter(risk => !risk.waiver);
  const moreFindings = report.findings.totalCount - findings.length;
  const moreDatabases = report.databases.totalCount - databases.length;
  // The rest is on the tab. Without one, the card leads to it by itself.
  const paging = (list: 'findings' | 'databases'): Paging => {
    const slice = report[list];
    return pager(list, tabPath ? { ...slice, totalCount: slice.items.length } : slice);
  };
  const tabLink = (text: string): ReactNode =>
    tabPath && (
      <Box shrink={false}>
        <TextLink href={tabPath}>{text}</TextLink>
      </Box>
    );

  const hrefOf = tabPath
    ? (id: string): string => `${tabPath}?${new URLSearchParams({ [DATABASE_PARAMETER]: id })}`
    : undefined;
  const { deletedCount = 0 } = report;

  return (
    <StandingPanel
      verdict={report.verdict}
      losses={report.losses}
      gone={deletedCount > 0 && <DeletedCount count={deletedCount} />}
      sources={report.incompleteSources.items}
      incompleteCount={report.incompleteSources.totalCount}
      notice={notice}
      findings={findings}
      paging={paging('findings')}
      hrefOf={hrefOf}
      onChange={onChange}
    >
      {moreFindings > 0 && tabLink(t('card.moreFindings', { count: moreFindings }))}
      <Paged of="databases" paging={paging('databases')}>
        {databases.map(database => (
          <DatabaseSummary key={database.id} database={database} href={hrefOf?.(database.id)} />
        ))}
      </Paged>
      {moreDatabases > 0 && tabLink(t('card.moreDatabases', { count: moreDatabases }))}
      <Flex justify="between">
        <div>
          {report.databases.totalCount > deletedCount && <RiskCount {...report.riskTotals} />}
        </div>
        {tabLink(t('card.details'))}
      </Flex>
      {findings.length === 0 &&
        risks.slice(0, MAX_RISKS).map(({ id, message, remedy }) => (
          <Text key={id} as="p" color="secondary">
            <EngineText text={`${message} ${remedy.summary}`} />
          </Text>
        ))}
    </StandingPanel>
  );
}
