import { useClock } from '../../hooks/useClock';
import { formatMoment } from '../../time/format';

/** An exact time, for where one must act by it. */
export function Moment({ time }: { time: string }): JSX.Element {
  const { locale } = useClock();
  const moment = Date.parse(time);
  return <time dateTime={time}>{Number.isNaN(moment) ? time : formatMoment(moment, locale)}</time>;
}
