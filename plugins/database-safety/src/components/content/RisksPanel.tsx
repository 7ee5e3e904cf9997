import { Flex } from '@backstage/ui';
import type { Database } from '@database-safety/engine';
import type { WaivableRisk } from '@database-safety/plugin-database-safety-common';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';
import { DividedStack } from '../common/DividedStack';
import { Panel } from '../common/Panel';
import { RiskView } from '../findings/RiskView';

export function RisksPanel({
  risks,
  databases,
  onWaiverChange,
}: {
  risks: WaivableRisk[];
  databases: Database[];
  onWaiverChange?(): void;
}): JSX.Element {
  const t = useMessages();
  return (
    <Panel label={t('risks.title')}>
      <Flex direction="column" gap="3">
        <Caption>{t('risks.help')}</Caption>
        <DividedStack>
          {risks.map(risk => (
            <RiskView
              key={risk.id}
              risk={risk}
              onWaiverChange={onWaiverChange}
              databaseName={databases.find(({ id }) => id === risk.database)?.name}
            />
          ))}
        </DividedStack>
      </Flex>
    </Panel>
  );
}
