import { createApiFactory, discoveryApiRef, fetchApiRef } from '@backstage/core-plugin-api';
import { createClient } from '@database-safety/plugin-database-safety-common/internal';
import { databaseSafetyApiRef } from './DatabaseSafetyApi';

// A request that hangs must fail, or an old verdict would pass for a current one.
const TIMEOUT_MS = 20_000;

export const databaseSafetyApiFactory = createApiFactory({
  api: databaseSafetyApiRef,
  deps: { discoveryApi: discoveryApiRef, fetchApi: fetchApiRef },
  factory: ({ discoveryApi, fetchApi }) =>
    createClient({
      discoveryApi,
      fetchApi: {
        fetch: (url, init) =>
          fetchApi.fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
      },
    }),
});
