import type { HistoryEntry } from '@database-safety/plugin-database-safety-common';
import {
  RiAlarmWarningLine,
  RiArrowGoBackLine,
  RiCheckboxCircleLine,
  RiCloseCircleLine,
  RiErrorWarningLine,
  RiPlayCircleLine,
  RiSkipForwardLine,
  RiStopCircleLine,
  RiTimeLine,
  RiUploadLine,
} from '@remixicon/react';
import type { Look } from '../common/StatusLabel';

export const historyLooks: Record<HistoryEntry['action'], Look> = {
  approve: { tone: 'positive', Icon: RiCheckboxCircleLine },
  reject: { tone: 'negative', Icon: RiCloseCircleLine },
  revoke: { tone: 'warning', Icon: RiArrowGoBackLine },
  override: { tone: 'negative', Icon: RiAlarmWarningLine },
  uploaded: { tone: 'neutral', Icon: RiUploadLine },
  superseded: { tone: 'neutral', Icon: RiSkipForwardLine },
  applied: { tone: 'announcement', Icon: RiPlayCircleLine },
  failed: { tone: 'warning', Icon: RiErrorWarningLine },
  closed: { tone: 'neutral', Icon: RiStopCircleLine },
  expired: { tone: 'neutral', Icon: RiTimeLine },
};
