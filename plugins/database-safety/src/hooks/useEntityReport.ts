import { getCompoundEntityRef, stringifyEntityRef } from '@backstage/catalog-model';
import { useApi } from '@backstage/core-plugin-api';
import { useEntity } from '@backstage/plugin-catalog-react';
import type { EntityReport } from '@database-safety/plugin-database-safety-common';
import { useCallback } from 'react';
import { databaseSafetyApiRef } from '../api/DatabaseSafetyApi';
import { type LiveData, useLiveData } from './useLiveData';

/** The report of the entity whose page this is. */
export function useEntityReport(): LiveData<EntityReport> {
  const api = useApi(databaseSafetyApiRef);
  const { kind, namespace, name } = getCompoundEntityRef(useEntity().entity);
  return useLiveData(
    `entity:${stringifyEntityRef({ kind, namespace, name })}`,
    useCallback(
      () =>
        api.get('/entities/{kind}/{namespace}/{name}', {
          params: { path: { kind: kind.toLocaleLowerCase('en-US'), namespace, name } },
        }),
      [api, kind, namespace, name],
    ),
  );
}
