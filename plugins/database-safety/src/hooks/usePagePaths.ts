import { useRouteRef } from '@backstage/core-plugin-api';
import { DATABASE_PARAMETER, rootRouteRef } from '../routes';

export interface PagePaths {
  queue: string;
  fleet: string;
  check: string;
  plan(id: string): string;
  database(id: string): string;
}

/** The paths of the plugin's pages, unless the app has the card without them. */
export function usePagePaths(): PagePaths | undefined {
  try {
    // The only hook that resolves routes in both frontend systems throws on an unmounted one.
    return pathsUnder(useRouteRef(rootRouteRef)());
  } catch {
    return undefined;
  }
}

function pathsUnder(root: string): PagePaths {
  const base = root.replace(/\/$/, '');
  return {
    queue: base || '/',
    fleet: `${base}/fleet`,
    check: `${base}/check`,
    plan: id => `${base}/plans/${encodeURIComponent(id)}`,
    database: id => `${base}/fleet?${new URLSearchParams({ [DATABASE_PARAMETER]: id })}`,
  };
}
