export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// Hours run to 48, because "1 day" would hide most of a missed nightly backup.
function inUnits(span: number): [number, 'second' | 'minute' | 'hour' | 'day'] {
  const size = Math.abs(span);
  if (size < MINUTE) return [Math.round(span / 1000), 'second'];
  if (size < HOUR) return [Math.round(span / MINUTE), 'minute'];
  if (size < 2 * DAY) return [Math.round(span / HOUR), 'hour'];
  return [Math.round(span / DAY), 'day'];
}

/** Such as "5 hours". */
export function formatDuration(span: number, locale: string): string {
  const [amount, unit] = inUnits(span);
  return new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' }).format(amount);
}

/** Such as "5 hours ago", for a negative offset. */
export function formatOffset(offset: number, locale: string): string {
  return new Intl.RelativeTimeFormat(locale).format(...inUnits(offset));
}

/** A date and time with its zone, since a restore target is useless without one. */
export function formatMoment(time: number, locale: string): string {
  return new Date(time).toLocaleString(locale, {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZoneName: 'short',
  });
}
