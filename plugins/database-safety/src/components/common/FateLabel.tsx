import type { FleetRow } from '@database-safety/plugin-database-safety-common/internal';
import { RiAlarmWarningFill, RiArchiveLine, RiDeleteBinLine } from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { type Look, StatusLabel } from './StatusLabel';

type Fate = NonNullable<FleetRow['fate']>;

const looks: Record<Fate, Look> = {
  lost: { tone: 'negative', Icon: RiAlarmWarningFill },
  deleted: { tone: 'neutral', Icon: RiDeleteBinLine },
  decommissioned: { tone: 'neutral', Icon: RiArchiveLine },
};

export function FateLabel(props: { fate: Fate; pill?: boolean; children?: string }): JSX.Element {
  const t = useMessages();
  const { fate, pill = true, children = t(`fate.${fate}`) } = props;
  return (
    <StatusLabel pill={pill} {...looks[fate]}>
      {children}
    </StatusLabel>
  );
}
