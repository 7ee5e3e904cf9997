import { entityContentRouteRef } from '../routes';
import { useMountedPath } from './useMountedPath';

/** The path of this entity's tab, unless the app has the card without the tab. */
export function useTabPath(): string | undefined {
  return useMountedPath(entityContentRouteRef);
}
