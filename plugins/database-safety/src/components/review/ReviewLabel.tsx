import type { Review } from '@database-safety/plugin-database-safety-common';
import {
  RiAlarmWarningLine,
  RiCheckboxCircleLine,
  RiCheckLine,
  RiCloseCircleLine,
  RiEyeLine,
  RiTimeLine,
} from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { type Look, StatusLabel } from '../common/StatusLabel';

const looks: Record<Review['status'], Look> = {
  'not-needed': { tone: 'neutral', Icon: RiCheckLine },
  awaiting: { tone: 'warning', Icon: RiTimeLine },
  approved: { tone: 'positive', Icon: RiCheckboxCircleLine },
  rejected: { tone: 'negative', Icon: RiCloseCircleLine },
  overridden: { tone: 'warning', Icon: RiAlarmWarningLine },
  'report-only': { tone: 'neutral', Icon: RiEyeLine },
};

export function ReviewLabel({
  status,
  pill,
}: {
  status: Review['status'];
  pill?: boolean;
}): JSX.Element {
  const t = useMessages();
  return (
    <StatusLabel pill={pill} {...looks[status]}>
      {t(`review.status.${status}`)}
    </StatusLabel>
  );
}
