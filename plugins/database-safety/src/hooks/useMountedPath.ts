import { type RouteRef, useRouteRef } from '@backstage/core-plugin-api';

/** The path of a route, unless the app leaves it out. */
export function useMountedPath(routeRef: RouteRef<undefined>): string | undefined {
  try {
    // The only hook that resolves routes in both frontend systems throws on an unmounted one.
    return useRouteRef(routeRef)();
  } catch {
    return undefined;
  }
}
