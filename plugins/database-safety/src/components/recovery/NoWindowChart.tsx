import { useMessages } from '../../hooks/useMessages';
import { Legend, SWATCH } from './Legend';
import { AtStakeMark } from './marks';
import { Timeline, TRACK } from './Timeline';

export function NoWindowChart(): JSX.Element {
  const t = useMessages();
  return (
    <>
      <Timeline description={t('recovery.none')} ticks={[]}>
        <text y={13} fill="currentColor" fontWeight={600}>
          {t('recovery.none')}
        </text>
        <AtStakeMark {...TRACK} x={0} width="100%" />
      </Timeline>
      <Legend entries={[{ mark: <AtStakeMark {...SWATCH} />, text: t('recovery.noneHelp') }]} />
    </>
  );
}
