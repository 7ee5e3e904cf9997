import { DAY, MINUTE, SECOND } from '../support/time';
import { SilenceBackoff } from './SilenceBackoff';

describe('SilenceBackoff', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  function attemptsDuring(backoff: SilenceBackoff, ms: number): number {
    let attempts = 0;
    for (const end = Date.now() + ms; Date.now() < end; attempts++) {
      jest.advanceTimersByTime(backoff.waitMs('mute') + 10 * SECOND);
      backoff.note('mute', true);
    }
    return attempts;
  }

  it('retries at once after one timeout, and every five minutes after a day of them', () => {
    const backoff = new SilenceBackoff();
    backoff.note('mute', true);
    expect(backoff.waitMs('mute')).toBe(0);
    expect(attemptsDuring(backoff, DAY)).toBeLessThan(320);
    expect(backoff.waitMs('mute')).toBe(5 * MINUTE);
    expect(backoff.waitMs('other')).toBe(0);
  });

  it('starts afresh once the cluster has answered', () => {
    const backoff = new SilenceBackoff();
    attemptsDuring(backoff, DAY);
    backoff.note('mute', false);
    backoff.note('mute', true);
    expect(backoff.waitMs('mute')).toBe(0);
  });
});
