import type { Database } from '@database-safety/engine';
import type { WaivableRisk } from '@database-safety/plugin-database-safety-common';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';
import { Panel } from '../common/Panel';
import { DividedStack, Stack } from '../common/Stack';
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
      <Stack gap={10}>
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
      </Stack>
    </Panel>
  );
}
