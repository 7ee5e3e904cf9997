import type { FetchApi } from '@backstage/core-plugin-api';
import type { SignalApi } from '@backstage/plugin-signals-react';
import { json } from './FakeBackend';

export interface Call {
  /** Such as `GET plans`. */
  route: string;
  query: Record<string, string>;
  body?: unknown;
}

/** Answers each route with a body, a response, or a function that gives either. */
export class FakeRoutes {
  readonly calls: Call[] = [];
  private readonly listeners = new Set<() => void>();

  constructor(readonly routes: Record<string, object | ((call: Call) => object)>) {}

  readonly fetchApi: FetchApi = {
    fetch: async (input, init) => {
      const url = new URL(String(input));
      const call: Call = {
        route: `${init?.method} ${url.pathname.split('/v1/')[1]}`,
        query: Object.fromEntries(url.searchParams),
        body: init?.body && JSON.parse(String(init.body)),
      };
      this.calls.push(call);
      const route = this.routes[call.route] ?? refusal(404, `No route ${call.route}`);
      const answer = await (typeof route === 'function' ? route(call) : route);
      return answer instanceof Response ? answer : json(200, answer);
    },
  };

  readonly signalApi: SignalApi = {
    subscribe: (_, onMessage) => {
      const listener = (): void => onMessage({} as never);
      this.listeners.add(listener);
      return { unsubscribe: () => this.listeners.delete(listener) };
    },
  };

  signal(): void {
    this.listeners.forEach(listener => listener());
  }

  callsTo(route: string): Call[] {
    return this.calls.filter(call => call.route === route);
  }
}

export function refusal(statusCode: number, message: string): () => Response {
  return () => json(statusCode, { error: { name: 'Error', message }, response: { statusCode } });
}
