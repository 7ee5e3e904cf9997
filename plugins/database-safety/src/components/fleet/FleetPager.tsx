import { Button, Flex } from '@backstage/ui';
import type { FleetOverview } from '@database-safety/plugin-database-safety-common/internal';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';
import type { FleetAddress } from './useFleetAddress';

export const PAGE_SIZE = 50;

export function FleetPager(props: {
  listing: FleetOverview;
  address: FleetAddress;
  isBusy: boolean;
}): JSX.Element {
  const t = useMessages();
  const { listing, address, isBusy } = props;
  const { items, totalCount, nextCursor } = listing;
  const isPaged = address.page > 1 || Boolean(nextCursor);
  const skipped = (address.page - 1) * PAGE_SIZE;
  return (
    <Flex justify="between" align="center">
      <div role="status">
        {items.length > 0 && (
          <Caption>
            {isPaged
              ? t('fleet.range', {
                  from: String(skipped + 1),
                  to: String(skipped + items.length),
                  total: String(totalCount),
                })
              : t('fleet.count', { count: totalCount })}
          </Caption>
        )}
      </div>
      {isPaged && (
        <Flex gap="2">
          <Button variant="secondary" isDisabled={address.page === 1} onPress={address.back}>
            {address.knowsPrevious ? t('fleet.previous') : t('fleet.first')}
          </Button>
          <Button
            variant="secondary"
            isDisabled={!nextCursor}
            isPending={isBusy}
            onPress={() => nextCursor && address.forward(nextCursor)}
          >
            {t('fleet.next')}
          </Button>
        </Flex>
      )}
    </Flex>
  );
}
