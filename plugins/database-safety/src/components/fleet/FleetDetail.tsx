import { useApi } from '@backstage/core-plugin-api';
import { EntityRefLink } from '@backstage/plugin-catalog-react';
import { Flex } from '@backstage/ui';
import {
  type DatabaseOverview,
  fateOf,
} from '@database-safety/plugin-database-safety-common/internal';
import { useCallback } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { hasStatus } from '../../api/errors';
import { useMessages } from '../../hooks/useMessages';
import { type Offsets, type Pager, useOverview } from '../../hooks/useOverview';
import { Abridged } from '../common/Abridged';
import { Columns } from '../common/Columns';
import { EngineText } from '../common/EngineText';
import { FateLabel } from '../common/FateLabel';
import { LivePanels } from '../common/LivePanels';
import { Panel } from '../common/Panel';
import { RisksPanel } from '../content/RisksPanel';
import { SourcesPanel } from '../content/SourcesPanel';
import { DatabaseDetail } from '../databases/DatabaseDetail';
import { StandingPanel } from '../findings/StandingPanel';
import { NotFound } from '../page/NotFound';
import { PageHeading } from '../page/PageHeading';

type List = 'findings' | 'risks';

export function FleetDetail({ id, listHref }: { id: string; listHref: string }): JSX.Element {
  const t = useMessages();
  const api = useApi(databaseSafetyApiRef);
  const data = useOverview(
    'fleet',
    useCallback(
      (offsets: Offsets<List>) =>
        api.get('/overviews/database', { params: { query: { ...offsets, id } } }),
      [api, id],
    ),
  );
  return (
    <>
      <PageHeading
        title={data.loaded?.value.database.name ?? t('fleet.column.name')}
        back={{ href: listHref, label: t('fleet.back') }}
      />
      {data.loaded?.value.isAbridged && <Abridged onShowInFull={data.showInFull} />}
      {hasStatus(data.error, 404) ? (
        <NotFound title={t('fleet.notFound')} help={t('fleet.notFoundHelp')} />
      ) : (
        <LivePanels data={data}>
          {overview => <Detail overview={overview} pager={data.pager} onChange={data.reload} />}
        </LivePanels>
      )}
    </>
  );
}

function Detail({
  overview,
  pager,
  onChange,
}: {
  overview: DatabaseOverview;
  pager: Pager<List>;
  onChange(): void;
}): JSX.Element {
  const t = useMessages();
  const { database, findings, risks, sources } = overview;
  const fate = fateOf(database);
  const entityRefs = [...new Set(database.matches.map(match => match.entityRef))];
  return (
    <Columns
      aside={
        <>
          <Panel label={t('fleet.entities')}>
            <Flex direction="column" gap="1.5">
              {entityRefs.map(entityRef => (
                <EntityRefLink key={entityRef} entityRef={entityRef} />
              ))}
              {!entityRefs.length && (
                <div>
                  <EngineText text={t('fleet.unmatchedHelp')} />
                </div>
              )}
            </Flex>
          </Panel>
          {sources.length > 0 && <SourcesPanel sources={sources} />}
        </>
      }
    >
      <StandingPanel
        verdict={database.verdict}
        losses={overview.losses}
        gone={fate && <FateLabel fate={fate} />}
        sources={sources}
        findings={findings.items}
        paging={pager('findings', findings)}
        onChange={onChange}
        detailed
        linked
      />
      {risks.totalCount > 0 && (
        <RisksPanel risks={risks.items} paging={pager('risks', risks)} onWaiverChange={onChange} />
      )}
      <DatabaseDetail database={database} />
    </Columns>
  );
}
