import { RequestError } from '../http/RequestError';

/**
 * - `unreachable`: nothing answered, or only a proxy did. The one kind that `--fail-open` covers.
 * - `failing`: the portal answered that it is busy or broken.
 * - `refused`: the token, the URL or the certificate is wrong, so asking again cannot help.
 * - `conflict`: the plan's state rules the request out.
 * - `absent`: the plugin has no such thing.
 */
export type PortalErrorKind = 'unreachable' | 'failing' | 'refused' | 'conflict' | 'absent';

export class PortalError extends RequestError {
  constructor(
    readonly kind: PortalErrorKind,
    message: string,
    retryAfterMs?: number,
  ) {
    super(message, retryAfterMs);
  }

  get isTransient(): boolean {
    return this.kind === 'unreachable' || this.kind === 'failing';
  }
}
