import { createApiRef } from '@backstage/core-plugin-api';
import type { DatabaseSafetyClient } from '@database-safety/plugin-database-safety-common/internal';

export const databaseSafetyApiRef = createApiRef<DatabaseSafetyClient>({
  id: 'plugin.database-safety.api',
});
