import type { Action } from '@database-safety/engine';
import {
  RiAddLine,
  RiArrowRightLine,
  RiDeleteBinLine,
  RiImportLine,
  RiLinkUnlinkM,
  RiLoopLeftLine,
  RiPencilLine,
  RiQuestionLine,
} from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { type Look, StatusLabel } from '../common/StatusLabel';

const looks: Record<Action, Look> = {
  create: { tone: 'positive', Icon: RiAddLine },
  update: { tone: 'announcement', Icon: RiPencilLine },
  delete: { tone: 'negative', Icon: RiDeleteBinLine },
  replace: { tone: 'negative', Icon: RiLoopLeftLine },
  forget: { tone: 'neutral', Icon: RiLinkUnlinkM },
  import: { tone: 'neutral', Icon: RiImportLine },
  move: { tone: 'neutral', Icon: RiArrowRightLine },
  unknown: { tone: 'warning', Icon: RiQuestionLine },
};

export function ActionLabel({ action }: { action: Action }): JSX.Element {
  const t = useMessages();
  return <StatusLabel {...looks[action]}>{t(`action.${action}`)}</StatusLabel>;
}
