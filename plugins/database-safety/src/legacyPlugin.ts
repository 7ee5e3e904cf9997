import {
  createComponentExtension,
  createPlugin,
  createRoutableExtension,
} from '@backstage/core-plugin-api';
import { databaseSafetyApiFactory } from './api/databaseSafetyApiFactory';
import { entityContentRouteRef } from './routes';

/**
 * The plugin for the legacy frontend system.
 * @public
 */
export const databaseSafetyPlugin = createPlugin({
  id: 'database-safety',
  apis: [databaseSafetyApiFactory],
  routes: { entityContent: entityContentRouteRef },
});

/**
 * The verdict card for a legacy entity page. Put it straight into the overview's `Grid` container:
 * it brings its own grid item, so that it leaves no gap on an entity without databases.
 * @public
 */
export const EntityDatabaseSafetyCard = databaseSafetyPlugin.provide(
  createComponentExtension({
    name: 'EntityDatabaseSafetyCard',
    component: {
      lazy: () => import('./components/card/LegacyEntityCard').then(m => m.LegacyEntityCard),
    },
  }),
);

/**
 * The detail tab for a legacy entity page.
 * @public
 */
export const EntityDatabaseSafetyContent = databaseSafetyPlugin.provide(
  createRoutableExtension({
    name: 'EntityDatabaseSafetyContent',
    mountPoint: entityContentRouteRef,
    component: () => import('./components/content/EntityContent').then(m => m.EntityContent),
  }),
);
