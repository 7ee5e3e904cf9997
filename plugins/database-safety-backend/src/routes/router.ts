import express from 'express';
import type { Services } from '../services';
import { createApiRouter } from './contract/ApiRouter';
import { addDatabaseRoutes } from './databaseRoutes';
import { addOverviewRoutes } from './overviewRoutes';
import { addPlanRoutes } from './planRoutes';
import { addReviewRoutes } from './reviewRoutes';
import { addRootRoutes } from './rootRoutes';

export function createRouter(services: Services): express.Router {
  const api = createApiRouter();
  addPlanRoutes(api, services);
  addDatabaseRoutes(api, services);
  addReviewRoutes(api, services);
  addRootRoutes(api, services);
  addOverviewRoutes(api, services);
  return express.Router().use('/v1', api);
}
