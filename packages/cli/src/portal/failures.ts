import { InputError } from '@database-safety/engine/internal';
import { causeOfFetchError, retryAfterMs } from '../http/responses';
import { PortalError } from './PortalError';

const MAX_DETAIL_LENGTH = 500;
const CHECK_URL = 'Check that the URL is the base URL of the Backstage backend.';

/** Says what a response other than a success means. `detail` is the portal's own message. */
export function failureOfResponse(response: Response, detail = ''): Error {
  const { status } = response;
  const say = (sentence: string): string =>
    `${sentence} (HTTP ${status}). ${detail.slice(0, MAX_DETAIL_LENGTH)}`.trim();
  if ([400, 413, 422].includes(status)) return new InputError(say('The portal refused the input'));
  if (status === 404 && detail) return new PortalError('absent', say('The portal found nothing'));
  if (status === 409) return new PortalError('conflict', say('The portal declined'));
  if (status === 401 || status === 403) {
    return new PortalError('refused', say('The portal refused DATABASE_SAFETY_TOKEN'));
  }
  if ([408, 502, 503, 504].includes(status)) {
    return new PortalError('unreachable', say('The portal is unavailable'), retryAfterMs(response));
  }
  if (status === 429 || status >= 500) {
    const sentence = status === 429 ? 'The portal is busy' : 'The portal failed';
    return new PortalError('failing', say(sentence), retryAfterMs(response));
  }
  return new PortalError('refused', `${say('The answer is not from the plugin')} ${CHECK_URL}`);
}

export function unexpectedAnswer(): PortalError {
  return new PortalError('refused', `The answer is not from the plugin. ${CHECK_URL}`);
}

export function failureOfFetch(error: unknown, origin: string): PortalError {
  const { code, isUntrusted } = causeOfFetchError(error);
  return isUntrusted
    ? new PortalError('refused', `There is no trusted connection to ${origin} (${code}).`)
    : new PortalError('unreachable', `The portal at ${origin} cannot be reached (${code}).`);
}
