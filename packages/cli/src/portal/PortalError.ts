/**
 * - `unreachable`: nothing answered, or only a proxy did. The one kind that `--fail-open` covers.
 * - `failing`: the portal answered that it is busy or broken.
 * - `refused`: the token, the URL or the certificate is wrong, so asking again cannot help.
 * - `conflict`: the plan's state rules the request out.
 */
export type PortalErrorKind = 'unreachable' | 'failing' | 'refused' | 'conflict';

export class PortalError extends Error {
  constructor(
    readonly kind: PortalErrorKind,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }

  get isTransient(): boolean {
    return this.kind === 'unreachable' || this.kind === 'failing';
  }
}
