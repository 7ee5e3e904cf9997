export function retryAfterMs({ headers }: Response): number | undefined {
  const value = headers.get('retry-after') ?? '';
  const delay = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(delay) ? undefined : Math.max(delay, 0);
}

export function parseOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Why `fetch` threw. It gives only the error's code, as its message may quote the request. */
export function causeOfFetchError(error: unknown): { code: string; isUntrusted: boolean } {
  const { name, cause } = error as { name?: string; cause?: { code?: string } };
  const code = name === 'TimeoutError' ? 'timed out' : (cause?.code ?? 'no connection');
  return { code, isUntrusted: /CERT|SSL|TLS|SIGNATURE/.test(code) };
}
