import { useApi } from '@backstage/core-plugin-api';
import { Button, Card, CardBody, Flex } from '@backstage/ui';
import { RiDownloadLine } from '@remixicon/react';
import { useCallback } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { useAction } from '../../hooks/useAction';
import { useMessages } from '../../hooks/useMessages';
import { type Offsets, useOverview } from '../../hooks/useOverview';
import { Abridged } from '../common/Abridged';
import { ActionFailure } from '../common/ActionFailure';
import { LoadFailure } from '../common/LoadFailure';
import { Paged } from '../common/Paged';
import { PendingPanel } from '../common/PendingPanel';
import { IncompleteSource } from '../findings/IncompleteSource';
import { PageHeading } from '../page/PageHeading';
import { FleetFilters } from './FleetFilters';
import { FleetPager, PAGE_SIZE } from './FleetPager';
import { FleetTable } from './FleetTable';
import { FleetTotals } from './FleetTotals';
import { saveFile } from './saveFile';
import { useFleetAddress } from './useFleetAddress';

export function FleetList({ hrefOf }: { hrefOf(id: string): string }): JSX.Element {
  const t = useMessages();
  const api = useApi(databaseSafetyApiRef);
  const address = useFleetAddress();
  const { query, cursor } = address;
  const { loaded, isOutdated, error, reload, pager, showInFull } = useOverview(
    'fleet',
    useCallback(
      (offsets: Offsets<'incompleteSources'>) =>
        api.get('/overviews/databases', {
          params: { query: { ...query, ...offsets, cursor, limit: PAGE_SIZE } },
        }),
      [api, query, cursor],
    ),
  );
  const listing = loaded?.value;

  const exporting = useAction();
  const exportCsv = (): Promise<void> =>
    exporting.run(async () =>
      saveFile(
        'databases.csv',
        await api.get('/databases.csv', { params: { query }, parseAs: 'blob' }),
      ),
    );

  return (
    <>
      <PageHeading
        title={t('fleet.title')}
        aside={
          <Button
            variant="secondary"
            iconStart={<RiDownloadLine aria-hidden />}
            isPending={exporting.isPending}
            onPress={exportCsv}
          >
            {t('fleet.export')}
          </Button>
        }
      >
        {t('fleet.help')}
      </PageHeading>
      {exporting.error && <ActionFailure title={t('fleet.exportFailed')} error={exporting.error} />}
      {!listing && <PendingPanel error={error} onRetry={reload} />}
      {listing && (
        <>
          <Paged of="sources" paging={pager('incompleteSources', listing.incompleteSources)}>
            {listing.incompleteSources.items.map(source => (
              <IncompleteSource key={source.name} source={source} />
            ))}
          </Paged>
          <FleetTotals totals={listing.totals} address={address} />
          <Card>
            <CardBody>
              <Flex direction="column" gap="3">
                <FleetFilters databases={listing.items} address={address} />
                {error && (
                  <LoadFailure
                    error={error}
                    loadedAt={isOutdated ? undefined : loaded?.at}
                    onRetry={reload}
                  />
                )}
                {!(isOutdated && error) && (
                  <>
                    {listing.isAbridged && <Abridged onShowInFull={showInFull} />}
                    <FleetTable
                      databases={listing.items}
                      address={address}
                      hrefOf={hrefOf}
                      isBusy={isOutdated}
                    />
                    <FleetPager listing={listing} address={address} isBusy={isOutdated} />
                  </>
                )}
              </Flex>
            </CardBody>
          </Card>
        </>
      )}
    </>
  );
}
