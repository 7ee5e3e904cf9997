import { useApi } from '@backstage/core-plugin-api';
import { Button, Card, CardBody, Flex } from '@backstage/ui';
import type { DatabasePage } from '@database-safety/plugin-database-safety-common';
import { RiDownloadLine } from '@remixicon/react';
import { useCallback, useState } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { useAction } from '../../hooks/useAction';
import { useLiveData } from '../../hooks/useLiveData';
import { useMessages } from '../../hooks/useMessages';
import { ActionFailure } from '../common/ActionFailure';
import { LoadFailure } from '../common/LoadFailure';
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
  const { loaded, error, reload } = useLiveData(
    'fleet',
    useCallback(
      () => api.get('/databases', { params: { query: { ...query, cursor, limit: PAGE_SIZE } } }),
      [api, query, cursor],
    ),
  );
  // The last answer stays while the next one loads, or every control would lose the focus.
  const [listing, setListing] = useState<DatabasePage>();
  if (loaded && loaded.value !== listing) setListing(loaded.value);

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
          {listing.sources
            .filter(source => !source.complete)
            .map(source => (
              <IncompleteSource key={source.name} source={source} />
            ))}
          <FleetTotals totals={listing.totals} address={address} />
          <Card>
            <CardBody>
              <Flex direction="column" gap="3">
                <FleetFilters databases={listing.items} address={address} />
                {error && <LoadFailure error={error} loadedAt={loaded?.at} onRetry={reload} />}
                {(loaded || !error) && (
                  <>
                    <FleetTable
                      databases={listing.items}
                      address={address}
                      hrefOf={hrefOf}
                      isBusy={!loaded}
                    />
                    <FleetPager listing={listing} address={address} isBusy={!loaded} />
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
