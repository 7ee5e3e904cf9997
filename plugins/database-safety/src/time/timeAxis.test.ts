import { DAY, HOUR } from './format';
import { timeAxis } from './timeAxis';

const now = new Date(2030, 5, 20, 14, 30).getTime();

describe('timeAxis', () => {
  it.each([
    [4 * HOUR, ['11:00', '12:00', '13:00', '14:00']],
    [20 * HOUR, ['18:00', 'Jun 20', '06:00', '12:00']],
    [3 * DAY, ['Jun 18', 'Jun 19', 'Jun 20']],
  ])('labels round local times over %d ms', (span, labels) => {
    expect(timeAxis(now - span, now, 'en').ticks.map(tick => tick.label)).toEqual(labels);
  });

  it.each([-HOUR, 0, 35 * DAY, 4000 * DAY])('has a few ticks over %d ms', span => {
    const { length } = timeAxis(now - span, now, 'en').ticks;
    expect(length).toBeGreaterThan(1);
    expect(length).toBeLessThanOrEqual(7);
  });

  it('keeps times from a clock that runs ahead on the axis', () => {
    expect(timeAxis(now - DAY, now, 'en').position(now + HOUR)).toBe(100);
  });
});
