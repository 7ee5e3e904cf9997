import { useRouteRef } from '@backstage/core-plugin-api';
import { entityContentRouteRef } from '../routes';

/** The path of this entity's tab, unless the app has the card without the tab. */
export function useTabPath(): string | undefined {
  try {
    // The only hook that resolves routes in both frontend systems throws on an unmounted one.
    return useRouteRef(entityContentRouteRef)();
  } catch {
    return undefined;
  }
}
