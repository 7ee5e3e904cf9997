import type { Verdict } from '@database-safety/engine';
import {
  RiAlertFill,
  RiErrorWarningLine,
  RiQuestionLine,
  RiShieldCheckLine,
} from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { type Look, StatusLabel } from './StatusLabel';

const looks: Record<Verdict, Look> = {
  destructive: { tone: 'negative', Icon: RiAlertFill },
  unknown: { tone: 'warning', Icon: RiQuestionLine },
  caution: { tone: 'announcement', Icon: RiErrorWarningLine },
  safe: { tone: 'positive', Icon: RiShieldCheckLine },
};

export function VerdictLabel({
  verdict,
  pill = true,
}: {
  verdict: Verdict;
  pill?: boolean;
}): JSX.Element {
  const t = useMessages();
  return (
    <StatusLabel pill={pill} {...looks[verdict]}>
      {t(`verdict.${verdict}`)}
    </StatusLabel>
  );
}
