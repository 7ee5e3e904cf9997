import { Flex } from '@backstage/ui';
import type { Database } from '@database-safety/engine';
import { RiCloseCircleLine } from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { ItemHeading } from '../common/ItemHeading';
import { StatusLabel } from '../common/StatusLabel';
import { NoWindowChart } from './NoWindowChart';
import { WindowChart } from './WindowChart';

export function RecoveryWindow({ database }: { database: Database }): JSX.Element {
  const t = useMessages();
  const span = database.recoveryWindow;
  const drawable = span && [span.from, span.to].map(Date.parse).every(Number.isFinite);
  return (
    <Flex direction="column" gap="1.5">
      <ItemHeading>{t('recovery.title')}</ItemHeading>
      {drawable ? <WindowChart span={span} /> : <NoWindowChart />}
      {drawable && database.ifDeleted === 'lost' && (
        <StatusLabel tone="negative" Icon={RiCloseCircleLine}>
          {t('recovery.lostOnDeletion')}
        </StatusLabel>
      )}
    </Flex>
  );
}
