import { ResponseError } from '@backstage/errors';

/** The backend's own words, where it gave any. */
export function describeError(error: Error): string {
  // Without Backstage's error body, as from a proxy, the cause is a whole page of HTML.
  const fromBackstage = error instanceof ResponseError && isJson(error);
  return fromBackstage ? error.cause.message : error.message;
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ResponseError && error.statusCode === status;
}

/** Only a refusal proves that a write did not happen. After any other failure, it may have. */
export function isRefusal(error: unknown): boolean {
  return error instanceof ResponseError && error.statusCode < 500 && error.statusCode !== 408;
}

function isJson(error: ResponseError): boolean {
  return error.response.headers.get('content-type')?.startsWith('application/json') ?? false;
}
