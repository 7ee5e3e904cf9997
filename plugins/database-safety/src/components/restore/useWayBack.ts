import { useApi } from '@backstage/core-plugin-api';
import type { WayBack } from '@database-safety/plugin-database-safety-common/internal';
import { useCallback } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { type LiveData, useLiveData } from '../../hooks/useLiveData';

/** Of a database, or of the one of its name that was lost in `incident`. */
export function useWayBack(id: string, incident?: string): LiveData<WayBack> {
  const api = useApi(databaseSafetyApiRef);
  return useLiveData(
    'fleet',
    useCallback(
      () => api.get('/restore', { params: { query: { id, incident } } }),
      [api, id, incident],
    ),
  );
}
