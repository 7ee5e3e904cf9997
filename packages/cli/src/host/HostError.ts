import { RequestError } from '../http/RequestError';
import { retryAfterMs } from '../http/responses';

const MAX_DETAIL_LENGTH = 200;
/** What GitHub asks for where a limit names no time. */
const UNSTATED_WAIT_MS = 60_000;

export class HostError extends RequestError {
  constructor(
    readonly kind: 'transient' | 'absent' | 'refused',
    message: string,
    waitMs?: number,
  ) {
    super(message, waitMs);
  }

  get isTransient(): boolean {
    return this.kind === 'transient';
  }
}

/** GitHub's headers start with `x-`, and GitLab's do not. */
function untilResetMs({ headers }: Response): number | undefined {
  const read = (name: string): string | null => headers.get(`x-${name}`) ?? headers.get(name);
  const reset = Number(read('ratelimit-reset'));
  if (read('ratelimit-remaining') !== '0' || !reset) return undefined;
  // By the host's clock, as a runner's may be off.
  return Math.max(reset * 1000 - (Date.parse(headers.get('date') ?? '') || Date.now()), 0);
}

/** Says what a response other than a success means. `detail` is the host's own message. */
export function hostErrorOf(
  response: Response,
  detail: string,
  { name, tokenName }: { name: string; tokenName: string },
): HostError {
  const { status } = response;
  const say = (sentence: string): string =>
    `${name} ${sentence} (HTTP ${status}${detail && `: ${detail.slice(0, MAX_DETAIL_LENGTH)}`}).`;
  const waitMs = retryAfterMs(response) ?? untilResetMs(response);
  // GitHub answers 403 both to a token that may not and to one that is over a limit.
  if (status === 429 || (status === 403 && (waitMs !== undefined || /rate limit/i.test(detail))))
    return new HostError(
      'transient',
      say('limits the rate of requests'),
      waitMs ?? UNSTATED_WAIT_MS,
    );
  if (status === 408 || status >= 500)
    return new HostError('transient', say('is unavailable'), waitMs);
  if (status === 404) return new HostError('absent', say(`shows ${tokenName} no such thing`));
  if (status < 400) return new HostError('refused', say('redirects, which is not followed'));
  return new HostError(
    'refused',
    say(`refused ${[401, 403].includes(status) ? tokenName : 'the request'}`),
  );
}
