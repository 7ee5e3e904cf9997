import { useApi } from '@backstage/core-plugin-api';
import { EntityRefLink } from '@backstage/plugin-catalog-react';
import { Flex } from '@backstage/ui';
import type { DatabasePage } from '@database-safety/plugin-database-safety-common';
import { useCallback } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { useLiveData } from '../../hooks/useLiveData';
import { useMessages } from '../../hooks/useMessages';
import { Columns } from '../common/Columns';
import { EngineText } from '../common/EngineText';
import { LivePanels } from '../common/LivePanels';
import { Panel } from '../common/Panel';
import { RisksPanel } from '../content/RisksPanel';
import { SourcesPanel } from '../content/SourcesPanel';
import { DatabaseDetail } from '../databases/DatabaseDetail';
import { FindingList } from '../findings/FindingList';
import { VerdictPanel } from '../findings/VerdictPanel';
import { NotFound } from '../page/NotFound';
import { PageHeading } from '../page/PageHeading';

export function FleetDetail({ id, listHref }: { id: string; listHref: string }): JSX.Element {
  const t = useMessages();
  const api = useApi(databaseSafetyApiRef);
  const data = useLiveData(
    'fleet',
    useCallback(() => api.get('/databases', { params: { query: { id } } }), [api, id]),
  );
  return (
    <>
      <PageHeading
        title={data.loaded?.value.items[0]?.name ?? t('fleet.column.name')}
        back={{ href: listHref, label: t('fleet.back') }}
      />
      <LivePanels data={data}>
        {listing => <Detail listing={listing} onChange={data.reload} />}
      </LivePanels>
    </>
  );
}

function Detail({ listing, onChange }: { listing: DatabasePage; onChange(): void }): JSX.Element {
  const t = useMessages();
  const [database] = listing.items;
  if (!database) return <NotFound title={t('fleet.notFound')} help={t('fleet.notFoundHelp')} />;
  const { verdict, findings, risks } = database;
  const sources = listing.sources.filter(source => source.name === database.source);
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
      <VerdictPanel verdict={verdict} sources={sources}>
        {findings.length > 0 && <FindingList findings={findings} detailed linked />}
      </VerdictPanel>
      {risks.length > 0 && (
        <RisksPanel risks={risks} databases={[database]} onWaiverChange={onChange} />
      )}
      <DatabaseDetail database={database} />
    </Columns>
  );
}
