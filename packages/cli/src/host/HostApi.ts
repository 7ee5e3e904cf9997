import type { RequestError } from '../http/RequestError';
import { causeOfFetchError, parseOrNothing } from '../http/responses';
import { withRetries } from '../http/retry';
import type { Io } from '../Io';
import { HostError, hostErrorOf } from './HostError';

const MAX_PAGES = 100;
const NEXT_LINK = /<([^>]+)>\s*;\s*rel="next"/;

export interface HostAccess {
  name: string;
  /** The variables that hold the API's URL and the token. */
  urlName: string;
  tokenName: string;
  headers?: Record<string, string>;
}

export interface HostSession {
  env: Io['env'];
  timeoutMs: number;
  onRetry(error: RequestError): void;
}

type Method = 'GET' | 'POST' | 'PATCH' | 'PUT' | 'DELETE';

/** A code host's REST API. The token goes to the origin that CI names, and nowhere else. */
export class HostApi {
  constructor(
    private readonly access: HostAccess,
    private readonly session: HostSession,
  ) {}

  /** `path` is below the API's URL, or a whole URL of its origin. */
  async call<T extends object>(method: Method, path: string, body?: object): Promise<T> {
    return (await this.request(method, path, body)).answer as T;
  }

  async list<T extends object>(path: string): Promise<T[]> {
    const items: T[] = [];
    let next: string | undefined = `${path}${path.includes('?') ? '&' : '?'}per_page=100`;
    for (let pages = 0; next; pages++) {
      if (pages === MAX_PAGES) throw this.unexpected(`more than ${MAX_PAGES} pages`);
      const { answer, headers } = await this.request('GET', next);
      if (!Array.isArray(answer) || !answer.every(Boolean)) throw this.unexpected('no list');
      items.push(...answer);
      next = NEXT_LINK.exec(headers.get('link') ?? '')?.[1];
    }
    return items;
  }

  unexpected(what: string): HostError {
    return new HostError('refused', `${this.access.name} answered with ${what}.`);
  }

  private resolve(path: string): URL {
    const { name, urlName } = this.access;
    const base = this.session.env[urlName]?.replace(/\/+$/, '') ?? '';
    if (!/^https?:\/\/[^@]+$/.test(base) || !URL.canParse(base))
      throw new HostError('refused', `${urlName} is not the URL of an API.`);
    const target = path.startsWith('/') ? base + path : path;
    if (URL.canParse(target) && new URL(target).origin === new URL(base).origin)
      return new URL(target);
    throw new HostError(
      'refused',
      `${name} links to another origin than ${urlName}, which is not followed.`,
    );
  }

  private token(): string {
    const { tokenName } = this.access;
    const token = this.session.env[tokenName]?.trim();
    if (!token) throw new HostError('refused', `${tokenName} is not set.`);
    if (/^[!-~]+$/.test(token)) return token;
    throw new HostError('refused', `${tokenName} holds a space or a character outside ASCII.`);
  }

  private request(
    method: Method,
    path: string,
    body?: object,
  ): Promise<{ answer: unknown; headers: Headers }> {
    const token = this.token();
    const url = this.resolve(path);
    const init: RequestInit = {
      method,
      headers: {
        accept: 'application/json',
        authorization: `Bearer ${token}`,
        'user-agent': 'database-safety',
        ...(body && { 'content-type': 'application/json' }),
        ...this.access.headers,
      },
      body: body && JSON.stringify(body),
      redirect: 'manual',
    };
    const { timeoutMs, onRetry } = this.session;
    return withRetries(signal => this.send(url, { ...init, signal }, token), timeoutMs, onRetry);
  }

  private async send(
    url: URL,
    init: RequestInit,
    token: string,
  ): Promise<{ answer: unknown; headers: Headers }> {
    let response: Response;
    let answer: unknown;
    try {
      response = await fetch(url, init);
      answer = parseOrNothing(await response.text());
    } catch (error) {
      const { code, isUntrusted } = causeOfFetchError(error);
      const message = `${this.access.name} at ${url.origin} cannot be reached (${code}).`;
      throw new HostError(isUntrusted ? 'refused' : 'transient', message);
    }
    if (!response.ok) {
      const { message, error } = (answer ?? {}) as { message?: unknown; error?: unknown };
      const detail = [message, error].find(text => typeof text === 'string') ?? '';
      throw hostErrorOf(response, detail.replaceAll(token, '***'), this.access);
    }
    if (response.status !== 204 && !(answer && typeof answer === 'object'))
      throw this.unexpected('no JSON');
    return { answer, headers: response.headers };
  }
}
