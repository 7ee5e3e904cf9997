import {
  coreServices,
  createBackendModule,
  readSchedulerServiceTaskScheduleDefinitionFromConfig,
} from '@backstage/backend-plugin-api';
import { searchIndexRegistryExtensionPoint } from '@backstage/plugin-search-backend-node/alpha';
import { DatabaseCollatorFactory } from './DatabaseCollatorFactory';

const DEFAULT_SCHEDULE = {
  frequency: { minutes: 2 },
  timeout: { minutes: 5 },
  initialDelay: { seconds: 20 },
};

/**
 * @public
 */
export const searchModuleDatabaseSafety = createBackendModule({
  pluginId: 'search',
  moduleId: 'database-safety',
  register(env) {
    env.registerInit({
      deps: {
        auth: coreServices.auth,
        config: coreServices.rootConfig,
        discovery: coreServices.discovery,
        registry: searchIndexRegistryExtensionPoint,
        scheduler: coreServices.scheduler,
      },
      async init({ auth, config, discovery, registry, scheduler }) {
        const configured = config.getOptionalConfig('search.collators.databaseSafety.schedule');
        const schedule = configured
          ? readSchedulerServiceTaskScheduleDefinitionFromConfig(configured)
          : DEFAULT_SCHEDULE;
        registry.addCollator({
          schedule: scheduler.createScheduledTaskRunner(schedule),
          factory: new DatabaseCollatorFactory(auth, discovery),
        });
      },
    });
  },
});
