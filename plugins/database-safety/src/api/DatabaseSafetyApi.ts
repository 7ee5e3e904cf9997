import type { CompoundEntityRef } from '@backstage/catalog-model';
import { createApiRef } from '@backstage/core-plugin-api';
import type { EntityReport } from '@database-safety/plugin-database-safety-common';

export interface DatabaseSafetyApi {
  getEntityReport(entity: CompoundEntityRef): Promise<EntityReport>;
}

export const databaseSafetyApiRef = createApiRef<DatabaseSafetyApi>({
  id: 'plugin.database-safety.api',
});
