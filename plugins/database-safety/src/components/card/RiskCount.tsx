import type { EntityOverview } from '@database-safety/plugin-database-safety-common/internal';
import { RiCheckLine, RiFlagLine } from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { EngineText } from '../common/EngineText';
import { StatusLabel } from '../common/StatusLabel';

export function RiskCount({ open, waived, titles }: EntityOverview['riskTotals']): JSX.Element {
  const t = useMessages();
  if (!open) {
    return (
      <StatusLabel tone="neutral" Icon={RiCheckLine}>
        {waived ? t('waiver.count', { count: waived }) : t('card.noRisks')}
      </StatusLabel>
    );
  }
  return (
    <StatusLabel tone="warning" Icon={RiFlagLine}>
      {t('card.risks', { count: open, titles: <EngineText text={titles.join(', ')} /> })}
    </StatusLabel>
  );
}
