import { getCompoundEntityRef, stringifyEntityRef } from '@backstage/catalog-model';
import { useApi } from '@backstage/core-plugin-api';
import { useEntity } from '@backstage/plugin-catalog-react';
import type { EntityOverview } from '@database-safety/plugin-database-safety-common/internal';
import { useCallback } from 'react';
import { databaseSafetyApiRef } from '../api/DatabaseSafetyApi';
import { type Offsets, type Overview, useOverview } from './useOverview';

export type EntityList = 'findings' | 'databases' | 'risks' | 'plans' | 'sources';

/** The overview of the entity whose page this is. */
export function useEntityOverview({
  limit,
  database,
}: {
  limit?: number;
  database?: string;
}): Overview<EntityOverview, EntityList> {
  const api = useApi(databaseSafetyApiRef);
  const { kind, namespace, name } = getCompoundEntityRef(useEntity().entity);
  return useOverview(
    `entity:${stringifyEntityRef({ kind, namespace, name })}`,
    useCallback(
      (offsets: Offsets<EntityList>) =>
        api.get('/overviews/entities/{kind}/{namespace}/{name}', {
          params: {
            path: { kind: kind.toLocaleLowerCase('en-US'), namespace, name },
            query: { ...offsets, limit, database },
          },
        }),
      [api, kind, namespace, name, limit, database],
    ),
  );
}
