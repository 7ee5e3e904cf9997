import type { Database } from '@database-safety/engine';
import {
  RiCheckboxCircleLine,
  RiCloseCircleLine,
  RiDeleteBinLine,
  RiErrorWarningLine,
  RiQuestionLine,
} from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { type Look, StatusLabel } from '../common/StatusLabel';

type HealthState = Database['health']['state'];

const looks: Record<HealthState, Look> = {
  healthy: { tone: 'positive', Icon: RiCheckboxCircleLine },
  degraded: { tone: 'warning', Icon: RiErrorWarningLine },
  unhealthy: { tone: 'negative', Icon: RiCloseCircleLine },
  unknown: { tone: 'neutral', Icon: RiQuestionLine },
  deleted: { tone: 'negative', Icon: RiDeleteBinLine },
};

export function HealthLabel({ state }: { state: HealthState }): JSX.Element {
  const t = useMessages();
  return <StatusLabel {...looks[state]}>{t(`health.${state}`)}</StatusLabel>;
}
