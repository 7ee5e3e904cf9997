import { useClock } from '../../hooks/useClock';
import { useMessages } from '../../hooks/useMessages';
import { formatMoment, formatOffset, MINUTE } from '../../time/format';

/** Such as "5 hours ago", with the exact time on hover. */
export function RelativeTime({ time }: { time: string }): JSX.Element {
  const t = useMessages();
  const { now, locale } = useClock();
  const moment = Date.parse(time);
  if (Number.isNaN(moment)) return <>{time}</>;
  return (
    <time dateTime={time} title={formatMoment(moment, locale)}>
      {Math.abs(moment - now) < MINUTE ? t('time.justNow') : formatOffset(moment - now, locale)}
    </time>
  );
}
