const BY_STATUS: Record<number, string | undefined> = {
  401: 'Its credentials are refused (401).',
  403: 'Access is forbidden (403); apply the `database-safety` ClusterRole.',
  404: 'It is not served (404).',
  410: 'The resource version has expired (410).',
  429: 'It is limiting requests (429).',
};

const TIMEOUT = 'It does not answer (timeout).';

/**
 * A failed read. The message names the cause, and never quotes a response.
 * @public
 */
export class ClusterError extends Error {
  readonly name = 'ClusterError';

  static ofStatus(status: number, retryAfter?: string): ClusterError {
    const message = BY_STATUS[status] ?? `It cannot be reached, or fails (${status}).`;
    return new ClusterError(message, status, Number(retryAfter) * 1_000 || undefined);
  }

  static from(error: unknown): ClusterError {
    if (error instanceof ClusterError) return error;
    const { name, code } = error as NodeJS.ErrnoException;
    if (name === 'AbortError' || name === 'TimeoutError') return new ClusterError(TIMEOUT);
    if (name === 'SyntaxError') return new ClusterError('Its answer is cut off or is not JSON.');
    return new ClusterError(`It cannot be reached (${code ?? name}).`);
  }

  constructor(
    message: string,
    readonly status?: number,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }

  get isTimeout(): boolean {
    return this.message === TIMEOUT;
  }
}

/** A list's token has expired, and the server offers one that goes on in its present state. */
export class ExpiredListError extends ClusterError {
  /** From the body of a 410. */
  static of(status: unknown): ClusterError {
    const next = (status as { metadata?: { continue?: unknown } } | undefined)?.metadata?.continue;
    return typeof next === 'string' && next
      ? new ExpiredListError(next)
      : ClusterError.ofStatus(410);
  }

  private constructor(readonly next: string) {
    super(ClusterError.ofStatus(410).message, 410);
  }
}
