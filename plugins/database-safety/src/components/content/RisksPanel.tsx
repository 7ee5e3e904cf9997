import { Flex } from '@backstage/ui';
import type { WaivableRisk } from '@database-safety/plugin-database-safety-common';
import { useMessages } from '../../hooks/useMessages';
import type { Paging } from '../../hooks/useOverview';
import { Caption } from '../common/Caption';
import { DividedStack } from '../common/DividedStack';
import { Paged } from '../common/Paged';
import { Panel } from '../common/Panel';
import { RiskView } from '../findings/RiskView';

export function RisksPanel({
  risks,
  paging,
  onWaiverChange,
}: {
  risks: (WaivableRisk & { databaseName?: string })[];
  paging?: Paging;
  onWaiverChange?(): void;
}): JSX.Element {
  const t = useMessages();
  return (
    <Panel label={t('risks.title')}>
      <Flex direction="column" gap="3">
        <Caption>{t('risks.help')}</Caption>
        <Paged of="risks" paging={paging}>
          <DividedStack>
            {risks.map(risk => (
              <RiskView
                key={risk.id}
                risk={risk}
                onWaiverChange={onWaiverChange}
                databaseName={risk.databaseName}
              />
            ))}
          </DividedStack>
        </Paged>
      </Flex>
    </Panel>
  );
}
