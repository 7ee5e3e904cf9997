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
import { Collectors, dumpSourcesOf, expectedClusters } from './sources/Collectors';
import { KubernetesBackend } from './sources/KubernetesBackend';
import { signalChanges } from './signals';
import { keepHouse } from './housekeeping';
import { FleetViews } from './views/FleetViews';
import { signalsServiceRef } from '@backstage/plugin-signals-node';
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
        discovery: coreServices.discovery,
        lifecycle: coreServices.lifecycle,
        signals: signalsServiceRef,
      },
      async init({
        auth,
        catalog,
        config,
        database,
        httpRouter,
        logger,
        scheduler,
        discovery,
        lifecycle,
        signals,
      }) {
        const settings = readSettings(config, extraRules);
        const store = await Store.create(database);
        const dumps = dumpSourcesOf(settings, addedDumps);
        const fleet = new Fleet({
          store,
          settings,
          expectedClusters: expectedClusters(settings, dumps),
        });
        const mirror = new CatalogMirror({ auth, catalog, fleet, logger, store });
        const planViews = new PlanViews(store, fleet);
        const entityViews = new EntityViews(fleet, planViews, settings);
        httpRouter.use(
          createRouter({
            catalog: mirror,
            entityViews,
            fleet,
            fleetViews: new FleetViews(fleet),
            planViews,
            settings,
            uploads: new Uploads(store, fleet),
          }),
        );
        signalChanges(fleet, { lifecycle, logger, signals });
        const kubernetes = new KubernetesBackend(auth, discovery);
        await new Collectors({ dumps, fleet, kubernetes, scheduler, settings, store }).start();
        await scheduler.scheduleTask({
          id: 'housekeeping',
          frequency: { minutes: 1 },
          timeout: { minutes: 5 },
          fn: () => keepHouse(store, fleet, settings),
        });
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
