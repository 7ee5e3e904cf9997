import type { EntityOverview } from '@database-safety/plugin-database-safety-common/internal';
import { type ReactNode, useState } from 'react';
import type { EntityList } from '../../hooks/useEntityOverview';
import type { Pager } from '../../hooks/useOverview';
import { isEmptyReport } from '../../isEmptyReport';
import { Columns } from '../common/Columns';
import { Paged } from '../common/Paged';
import { DatabaseDetail } from '../databases/DatabaseDetail';
import { DeletedCount } from '../findings/DeletedCount';
import { StandingPanel } from '../findings/StandingPanel';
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
  const { deletedCount = 0 } = report;
  // A link to a lost database leads to its loss, and the page stays there once that is acknowledged.
  const [lostTarget, setLostTarget] = useState<string>();
  if (target !== lostTarget && findings.items.some(one => one.loss && one.database === target))
    setLostTarget(target);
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
        <StandingPanel
          verdict={verdict}
          losses={report.losses}
          gone={deletedCount > 0 && <DeletedCount count={deletedCount} />}
          sources={incompleteSources.items}
          incompleteCount={incompleteSources.totalCount}
          notice={notice}
          findings={findings.items}
          paging={pager('findings', findings)}
          target={target}
          onChange={onChange}
          detailed
        />
      )}
      <Paged of="databases" paging={pager('databases', databases)}>
        {databases.items.map(database => (
          <ScrollTarget key={database.id} active={database.id === target && target !== lostTarget}>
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
