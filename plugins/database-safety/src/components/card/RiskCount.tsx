import type { Risk } from '@database-safety/engine';
import { RiCheckLine, RiFlagLine } from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { EngineText } from '../common/EngineText';
import { StatusLabel } from '../common/StatusLabel';

export function RiskCount({ risks, waived }: { risks: Risk[]; waived: number }): JSX.Element {
  const t = useMessages();
  if (!risks.length) {
    return (
      <StatusLabel tone="neutral" Icon={RiCheckLine}>
        {waived ? t('waiver.count', { count: waived }) : t('card.noRisks')}
      </StatusLabel>
    );
  }
  const titles = [...new Set(risks.map(risk => risk.title))].join(', ');
  return (
    <StatusLabel tone="warning" Icon={RiFlagLine}>
      {t('card.risks', { count: risks.length, titles: <EngineText text={titles} /> })}
    </StatusLabel>
  );
}
