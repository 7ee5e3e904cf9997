import type { Database } from '@database-safety/engine';
import { useClock } from '../../hooks/useClock';
import { useMessages } from '../../hooks/useMessages';
import { formatDuration, formatMoment } from '../../time/format';
import { timeAxis } from '../../time/timeAxis';
import { Legend, SWATCH } from './Legend';
import { AtStakeMark, BackupMark, RestorableMark } from './marks';
import { Timeline, TRACK } from './Timeline';

// In percent. Minutes of writes would otherwise vanish on an axis of weeks.
const MIN_GAP_WIDTH = 1;

export function WindowChart({
  span,
}: {
  span: NonNullable<Database['recoveryWindow']>;
}): JSX.Element {
  const t = useMessages();
  const { now, locale } = useClock();
  const from = Date.parse(span.from);
  const to = Date.parse(span.to);
  const backups = span.backups.map(Date.parse).filter(Number.isFinite);
  const axis = timeAxis(Math.min(from, ...backups), now, locale);
  const gapStart = Math.min(axis.position(to), 100 - MIN_GAP_WIDTH);
  const windowStart = Math.min(axis.position(from), gapStart);

  const ends = { from: formatMoment(from, locale), to: formatMoment(to, locale) };
  const backupMark = <BackupMark x={7} y={7} />;
  const entries = [
    span.continuous
      ? { mark: <RestorableMark {...SWATCH} />, text: t('recovery.continuous', ends) }
      : { mark: backupMark, text: t('recovery.discrete', { to: ends.to }) },
    ...(span.continuous && backups.length
      ? [{ mark: backupMark, text: t('recovery.backups', { count: backups.length }) }]
      : []),
    {
      mark: <AtStakeMark {...SWATCH} />,
      text: t('recovery.atStake', { duration: formatDuration(Math.max(0, now - to), locale) }),
    },
  ];

  return (
    <>
      <Timeline
        description={entries.map(entry => entry.text).join('. ')}
        ticks={axis.ticks.map(({ time, label }) => ({ position: axis.position(time), label }))}
      >
        {span.continuous && (
          <RestorableMark {...TRACK} x={`${windowStart}%`} width={`${gapStart - windowStart}%`} />
        )}
        <AtStakeMark {...TRACK} x={`${gapStart}%`} width={`${100 - gapStart}%`} />
        {backups.map((time, index) => (
          <BackupMark
            key={index}
            x={`${Math.min(axis.position(time), gapStart)}%`}
            y={TRACK.y + TRACK.height / 2}
            title={t('recovery.backupAt', { when: formatMoment(time, locale) })}
          />
        ))}
      </Timeline>
      <Legend entries={entries} />
    </>
  );
}
