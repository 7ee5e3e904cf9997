import { DAY, HOUR, MINUTE } from './format';

const MAX_TICKS = 6;
const STEPS = [15 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, 2 * DAY, 7 * DAY, 14 * DAY];

export interface TimeAxis {
  /** From 0 at the left end to 100 at now. */
  position(time: number): number;
  ticks: { time: number; label: string }[];
}

/** A linear axis from a little before `earliest` to `now`, with ticks on round local times. */
export function timeAxis(earliest: number, now: number, locale: string): TimeAxis {
  const span = Math.max(now - earliest, HOUR) * 1.05;
  const start = now - span;
  const step =
    STEPS.find(size => span / size <= MAX_TICKS) ?? Math.ceil(span / MAX_TICKS / DAY) * DAY;

  const ticks: TimeAxis['ticks'] = [];
  const tick = new Date(start);
  tick.setHours(0, 0, 0, 0);
  while (tick.getTime() <= now) {
    if (tick.getTime() >= start)
      ticks.push({ time: tick.getTime(), label: tickLabel(tick, span, locale) });
    // Whole days step by the calendar, to stay on midnight when the clocks change.
    if (step >= DAY) tick.setDate(tick.getDate() + step / DAY);
    else tick.setTime(tick.getTime() + step);
  }
  return { ticks, position: time => Math.min(100, Math.max(0, ((time - start) / span) * 100)) };
}

function tickLabel(tick: Date, span: number, locale: string): string {
  if (span > 365 * DAY) return tick.toLocaleString(locale, { month: 'short', year: 'numeric' });
  if (tick.getHours() === 0 && tick.getMinutes() === 0) {
    return tick.toLocaleString(locale, { month: 'short', day: 'numeric' });
  }
  return tick.toLocaleString(locale, { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
}
