import type { EntityOverview } from '@database-safety/plugin-database-safety-common/internal';
import type { ReactNode } from 'react';
import type { EntityList } from '../../hooks/useEntityOverview';
import type { Pager } from '../../hooks/useOverview';
import { isEmptyReport } from '../../isEmptyReport';
import { Columns } from '../common/Columns';
import { Paged } from '../common/Paged';
import { DatabaseDetail } from '../databases/DatabaseDetail';
import { FindingList } from '../findings/FindingList';
import { VerdictPanel } from '../findings/VerdictPanel';
import { EmptyPanel } from './EmptyPanel';
import { PlansPanel } from './PlansPanel';
import { RisksPanel } from './RisksPanel';
import { ScrollTarget } from './ScrollTarget';
import { SourcesPanel } from './SourcesPanel';

export function ReportContent({
  report,
  pager,
  target,
  notice,
  onChange,
}: {
  report: EntityOverview;
  pager: Pager<EntityList>;
  /** The id of the database to scroll to. */
  target?: string;
  notice?: ReactNode;
  onChange(): void;
}): JSX.Element {
  const { verdict, findings, databases, risks, plans, sources, incompleteSources } = report;
  return (
    <Columns
      aside={
        <>
          <PlansPanel plans={plans.items} paging={pager('plans', plans)} />
          {sources.totalCount > 0 && (
            <SourcesPanel
              sources={sources.items}
              paging={pager('sources', sources)}
              onRetired={onChange}
            />
          )}
        </>
      }
    >
      {isEmptyReport(report) ? (
        <EmptyPanel notice={notice} />
      ) : (
        <VerdictPanel
          verdict={verdict}
          sources={incompleteSources.items}
          incompleteCount={incompleteSources.totalCount}
          notice={notice}
        >
          {findings.totalCount > 0 && (
            <FindingList findings={findings.items} paging={pager('findings', findings)} detailed />
          )}
        </VerdictPanel>
      )}
      <Paged of="databases" paging={pager('databases', databases)}>
        {databases.items.map(database => (
          <ScrollTarget key={database.id} active={database.id === target}>
            <DatabaseDetail database={database} />
          </ScrollTarget>
        ))}
      </Paged>
      {risks.totalCount > 0 && (
        <RisksPanel risks={risks.items} paging={pager('risks', risks)} onWaiverChange={onChange} />
      )}
    </Columns>
  );
}
