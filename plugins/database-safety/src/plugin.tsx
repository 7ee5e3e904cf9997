import { ApiBlueprint, createFrontendPlugin } from '@backstage/frontend-plugin-api';
import { EntityCardBlueprint, EntityContentBlueprint } from '@backstage/plugin-catalog-react/alpha';
import { databaseSafetyApiFactory } from './api/databaseSafetyApiFactory';
import { entityContentRouteRef } from './routes';
import { databaseSafetyTranslationRef } from './translation';

// A plan can name any entity, so only the kinds that never run anything are left out.
const filter = { $not: { kind: { $in: ['user', 'location', 'template'] } } };

const api = ApiBlueprint.make({ params: define => define(databaseSafetyApiFactory) });

const card = EntityCardBlueprint.make({
  name: 'verdict',
  params: {
    type: 'content',
    filter,
    loader: () => import('./components/card/EntityCard').then(m => <m.EntityCard />),
  },
});

const content = EntityContentBlueprint.make({
  name: 'detail',
  params: {
    path: '/database-safety',
    title: databaseSafetyTranslationRef('title'),
    routeRef: entityContentRouteRef,
    filter,
    loader: () => import('./components/content/EntityContent').then(m => <m.EntityContent />),
  },
});

/**
 * The plugin for the new frontend system.
 * @public
 */
export default createFrontendPlugin({
  pluginId: 'database-safety',
  info: { packageJson: () => import('../package.json') },
  routes: { entityContent: entityContentRouteRef },
  extensions: [api, card, content],
});
