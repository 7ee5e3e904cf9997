import {
  createComponentExtension,
  createPlugin,
  createRoutableExtension,
} from '@backstage/core-plugin-api';
import { createSearchResultListItemExtension } from '@backstage/plugin-search-react';
import { databaseSafetyApiFactory } from './api/databaseSafetyApiFactory';
import { entityContentRouteRef, rootRouteRef } from './routes';
import { isDatabaseResult } from './searchType';

/**
 * The plugin for the legacy frontend system.
 * @public
 */
export const databaseSafetyPlugin = createPlugin({
  id: 'database-safety',
  apis: [databaseSafetyApiFactory],
  routes: { root: rootRouteRef, entityContent: entityContentRouteRef },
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

/**
 * The review queue, the fleet and the plan check, for a legacy app. Mount it at `/database-safety`,
 * where the backend's links lead.
 * @public
 */
export const DatabaseSafetyPage = databaseSafetyPlugin.provide(
  createRoutableExtension({
    name: 'DatabaseSafetyPage',
    mountPoint: rootRouteRef,
    component: () => import('./components/page/DatabaseSafetyPage').then(m => m.DatabaseSafetyPage),
  }),
);

/**
 * A database among the results of a legacy search page. Put it inside `SearchResult`.
 * @public
 */
export const DatabaseSafetySearchResultListItem = databaseSafetyPlugin.provide(
  createSearchResultListItemExtension({
    name: 'DatabaseSafetySearchResultListItem',
    predicate: isDatabaseResult,
    component: () => import('./components/search/DatabaseResult').then(m => m.DatabaseResult),
  }),
);
