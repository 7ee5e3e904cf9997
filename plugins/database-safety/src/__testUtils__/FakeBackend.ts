import type { FetchApi } from '@backstage/core-plugin-api';
import type { SignalApi } from '@backstage/plugin-signals-react';
import type { EntityReport } from '@database-safety/plugin-database-safety-common';
import { aWayBack } from './losses';
import { entityOverviewOf } from './overviews';

const ROUTE = '/api/database-safety/v1/overviews/entities/component/default/orders';

type Answer = EntityReport | Promise<EntityReport> | Error;

/** Answers the entity route with `answer` and the restore route with `wayBack`, and sends signals. */
export class FakeBackend {
  private readonly listeners = new Set<() => void>();

  wayBack = aWayBack();

  constructor(public answer: Answer) {}

  readonly fetchApi: FetchApi = {
    fetch: async input => {
      const url = new URL(String(input));
      if (url.pathname.endsWith('/restore')) return json(200, this.wayBack);
      const answer = url.pathname === ROUTE ? await this.answer : new Error(`No route ${url}`);
      if (!(answer instanceof Error)) return json(200, entityOverviewOf(answer, url.searchParams));
      const { name, message } = answer;
      return json(503, { error: { name, message }, response: { statusCode: 503 } });
    },
  };

  readonly signalApi: SignalApi = {
    subscribe: (channel, onMessage) => {
      const listener = (): void => onMessage({} as never);
      if (channel === 'database-safety:entity:component:default/orders')
        this.listeners.add(listener);
      return { unsubscribe: () => this.listeners.delete(listener) };
    },
  };

  signal(answer: Answer): void {
    this.answer = answer;
    this.listeners.forEach(listener => listener());
  }
}

export function json(status: number, body: unknown): Response {
  return new Response(JSON.stringify(body), {
    status,
    headers: { 'content-type': 'application/json' },
  });
}
