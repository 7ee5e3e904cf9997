import { coreServices, createBackendPlugin } from '@backstage/backend-plugin-api';
import { catalogServiceRef } from '@backstage/plugin-catalog-node';
import type { Rule } from '@database-safety/engine';
import {
  databaseSafetyRulesExtensionPoint,
  databaseSafetySourcesExtensionPoint,
  type DumpSource,
} from '@database-safety/plugin-database-safety-node';
import { CatalogMirror } from './catalog/CatalogMirror';
import { Fleet } from './fleet/Fleet';
import { Uploads } from './plans/Uploads';
import { createRouter } from './routes/router';
import { readSettings } from './settings';
import { Collectors, dumpSourcesOf } from './sources/Collectors';
import { Store } from './store/Store';
import { EntityViews } from './views/EntityViews';
import { PlanViews } from './views/PlanViews';

/**
 * The Database Safety backend.
 * @public
 */
export const databaseSafetyPlugin = createBackendPlugin({
  pluginId: 'database-safety',
  register(env) {
    const extraRules: Rule[] = [];
    const addedDumps: DumpSource[] = [];
    env.registerExtensionPoint(databaseSafetyRulesExtensionPoint, {
      addRule: rule => void extraRules.push(rule),
    });
    env.registerExtensionPoint(databaseSafetySourcesExtensionPoint, {
      addDumpSource: source => void addedDumps.push(source),
    });

    env.registerInit({
      deps: {
        auth: coreServices.auth,
        catalog: catalogServiceRef,
        config: coreServices.rootConfig,
        database: coreServices.database,
        httpRouter: coreServices.httpRouter,
        logger: coreServices.logger,
        scheduler: coreServices.scheduler,
      },
      async init({ auth, catalog, config, database, httpRouter, logger, scheduler }) {
        const settings = readSettings(config, extraRules);
        const store = await Store.create(database);
        const dumps = dumpSourcesOf(settings, addedDumps);
        const fleet = new Fleet({
          store,
          settings,
          expectedClusters: dumps.map(({ cluster }) => ({ name: cluster })),
        });
        const mirror = new CatalogMirror({ auth, catalog, fleet, logger, store });
        const planViews = new PlanViews(store, fleet);
        const entityViews = new EntityViews(fleet, planViews, settings);
        httpRouter.use(
          createRouter({
            catalog: mirror,
            entityViews,
            fleet,
            planViews,
            settings,
            uploads: new Uploads(store, fleet),
          }),
        );
        await new Collectors({ dumps, fleet, logger, scheduler, settings, store }).start();
        await scheduler.scheduleTask({
          id: 'catalog',
          frequency: { seconds: 5 },
          timeout: { minutes: 2 },
          fn: () => mirror.copyIfDue(),
        });
      },
    });
  },
});
