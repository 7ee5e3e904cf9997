import type { CompoundEntityRef } from '@backstage/catalog-model';
import type { DiscoveryApi, FetchApi } from '@backstage/core-plugin-api';
import { ResponseError } from '@backstage/errors';
import type { EntityReport } from '@database-safety/plugin-database-safety-common';
import type { DatabaseSafetyApi } from './DatabaseSafetyApi';

// A request that hangs must fail, or an old verdict would pass for a current one.
const TIMEOUT_MS = 20_000;

export class DatabaseSafetyClient implements DatabaseSafetyApi {
  constructor(private readonly apis: { discoveryApi: DiscoveryApi; fetchApi: FetchApi }) {}

  getEntityReport({ kind, namespace, name }: CompoundEntityRef): Promise<EntityReport> {
    return this.get(`entities/${[kind, namespace, name].map(encodeURIComponent).join('/')}`);
  }

  private async get<T>(path: string): Promise<T> {
    const baseUrl = await this.apis.discoveryApi.getBaseUrl('database-safety');
    const response = await this.apis.fetchApi.fetch(`${baseUrl}/v1/${path}`, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw await ResponseError.fromResponse(response);
    return response.json();
  }
}
