import { hostErrorOf } from './HostError';

const date = 'Thu, 01 Jan 2026 00:00:00 GMT';
const reset = String(Date.parse(date) / 1000 + 90);

describe('a host’s refusal', () => {
  it.each<[string, number, Record<string, string>, string, boolean, number | undefined]>([
    [
      'GitHub’s primary limit',
      403,
      { date, 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset },
      '',
      true,
      90_000,
    ],
    ['a secondary limit with a time', 403, { 'retry-after': '7' }, '', true, 7_000],
    [
      'one without',
      403,
      { 'x-ratelimit-remaining': '9', 'x-ratelimit-reset': reset },
      'A secondary rate limit',
      true,
      60_000,
    ],
    [
      'GitLab’s limit',
      429,
      { date, 'ratelimit-remaining': '0', 'ratelimit-reset': reset },
      '',
      true,
      90_000,
    ],
    ['a bare 429', 429, {}, '', true, 60_000],
    [
      'a missing permission',
      403,
      { 'x-ratelimit-remaining': '9', 'x-ratelimit-reset': reset },
      '',
      false,
      undefined,
    ],
  ])('is waited out as it asks: %s', (_, status, headers, detail, isTransient, retryAfterMs) => {
    const error = hostErrorOf(new Response(null, { status, headers }), detail, {
      name: 'Host',
      tokenName: 'TOKEN',
    });
    expect([error.isTransient, error.retryAfterMs]).toEqual([isTransient, retryAfterMs]);
  });
});
