import { time } from './shape';

const DAY = 86_400_000;

export function daysAfter(start: string | undefined, days: number | undefined): string | undefined {
  return start && days ? time(new Date(Date.parse(start) + days * DAY)) : undefined;
}
