import { createApiFactory, discoveryApiRef, fetchApiRef } from '@backstage/core-plugin-api';
import { databaseSafetyApiRef } from './DatabaseSafetyApi';
import { DatabaseSafetyClient } from './DatabaseSafetyClient';

export const databaseSafetyApiFactory = createApiFactory({
  api: databaseSafetyApiRef,
  deps: { discoveryApi: discoveryApiRef, fetchApi: fetchApiRef },
  factory: apis => new DatabaseSafetyClient(apis),
});
