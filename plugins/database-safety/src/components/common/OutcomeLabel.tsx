import type { Outcome } from '@database-safety/engine';
import {
  RiCheckboxCircleLine,
  RiCloseCircleLine,
  RiHistoryLine,
  RiLockLine,
  RiQuestionLine,
} from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { type Look, StatusLabel } from './StatusLabel';

const looks: Record<Outcome, Look> = {
  lost: { tone: 'negative', Icon: RiCloseCircleLine },
  recoverable: { tone: 'announcement', Icon: RiHistoryLine },
  blocked: { tone: 'positive', Icon: RiLockLine },
  kept: { tone: 'positive', Icon: RiCheckboxCircleLine },
  unknown: { tone: 'warning', Icon: RiQuestionLine },
};

export function OutcomeLabel({ outcome }: { outcome: Outcome }): JSX.Element {
  const t = useMessages();
  return <StatusLabel {...looks[outcome]}>{t(`outcome.${outcome}`)}</StatusLabel>;
}
