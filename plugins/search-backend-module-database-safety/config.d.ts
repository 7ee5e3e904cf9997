import type { SchedulerServiceTaskScheduleDefinitionConfig } from '@backstage/backend-plugin-api';

export interface Config {
  search?: {
    collators?: {
      /** Indexes the databases of Database Safety. */
      databaseSafety?: {
        /** Defaults to every 2 minutes, starting 20 seconds after start-up. */
        schedule?: SchedulerServiceTaskScheduleDefinitionConfig;
      };
    };
  };
}
