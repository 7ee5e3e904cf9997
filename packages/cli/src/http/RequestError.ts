/** A request that failed, with a message that is fit to print. */
export abstract class RequestError extends Error {
  constructor(
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }

  /** Whether asking again may help. */
  abstract get isTransient(): boolean;
}
