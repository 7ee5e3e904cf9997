import { useEffect } from 'react';
import useUpdate from 'react-use/esm/useUpdate';
import { DAY } from '../time/format';

/** The time, brought up to date as each deadline passes, which also calls `onPassed`. */
export function useDeadlines(deadlines: (string | undefined)[], onPassed: () => void): number {
  const update = useUpdate();
  const now = Date.now();
  const next = Math.min(...deadlines.map(time => Date.parse(time ?? '')).filter(at => at > now));
  // Set anew on every render, as a timer may fire early and stands still while a laptop sleeps.
  useEffect(() => {
    if (next - now > DAY) return undefined;
    const timer = setTimeout(() => {
      update();
      onPassed();
    }, next - Date.now());
    return () => clearTimeout(timer);
  });
  return now;
}
