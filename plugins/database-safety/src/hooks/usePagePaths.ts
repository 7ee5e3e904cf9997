import { DATABASE_PARAMETER, rootRouteRef } from '../routes';
import { useMountedPath } from './useMountedPath';

export interface PagePaths {
  queue: string;
  fleet: string;
  check: string;
  plan(id: string): string;
  database(id: string): string;
}

/** The paths of the plugin's pages, unless the app has the card without them. */
export function usePagePaths(): PagePaths | undefined {
  const root = useMountedPath(rootRouteRef);
  if (root === undefined) return undefined;
  const base = root.replace(/\/$/, '');
  return {
    queue: base || '/',
    fleet: `${base}/fleet`,
    check: `${base}/check`,
    plan: id => `${base}/plans/${encodeURIComponent(id)}`,
    database: id => `${base}/fleet?${new URLSearchParams({ [DATABASE_PARAMETER]: id })}`,
  };
}
