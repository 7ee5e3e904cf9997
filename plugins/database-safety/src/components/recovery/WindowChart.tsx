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
  deletedAt,
}: {
  span: NonNullable<Database['recoveryWindow']>;
  /** Nothing was written after it. */
  deletedAt?: string;
}): JSX.Element {
  const t = useMessages();
  const { now, locale } = useClock();
  const from = Date.parse(span.from);
  const to = Date.parse(span.to);
  const backups = span.backups.map(Date.parse).filter(Number.isFinite);
  const axis = timeAxis(Math.min(from, ...backups), now, locale);
  const lastWrite = deletedAt ? Date.parse(deletedAt) : now;
  const hasGap = !deletedAt || lastWrite > to;
  const gapEnd = Math.min(axis.position(lastWrite), 100);
  const gapStart = Math.max(0, Math.min(axis.position(to), gapEnd - (hasGap ? MIN_GAP_WIDTH : 0)));
  const duration = formatDuration(Math.max(0, lastWrite - to), locale);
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
    ...(hasGap
      ? [
          {
            mark: <AtStakeMark {...SWATCH} />,
            text: t(deletedAt ? 'recovery.unsaved' : 'recovery.atStake', { duration }),
          },
        ]
      : []),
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
        {hasGap && <AtStakeMark {...TRACK} x={`${gapStart}%`} width={`${gapEnd - gapStart}%`} />}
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
