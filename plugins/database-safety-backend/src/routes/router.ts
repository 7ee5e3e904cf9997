import { NotFoundError } from '@backstage/errors';
import type express from 'express';
import Router from 'express-promise-router';
import { z } from 'zod';
import type { CatalogMirror } from '../catalog/CatalogMirror';
import type { Fleet } from '../fleet/Fleet';
import type { Uploads } from '../plans/Uploads';
import type { Settings } from '../settings';
import type { EntityViews } from '../views/EntityViews';
import type { FleetViews } from '../views/FleetViews';
import type { PlanViews } from '../views/PlanViews';
import { databaseQuery, entityRef, instant, line, optional, parse, planKey } from './inputs';
import { readPlanBody } from './planBody';

export interface RouterOptions {
  catalog: CatalogMirror;
  entityViews: EntityViews;
  fleet: Fleet;
  fleetViews: FleetViews;
  planViews: PlanViews;
  settings: Settings;
  uploads: Uploads;
}

const uploadQuery = planKey.extend({
  plannedAt: optional(instant),
  commit: optional(line()),
  author: optional(line()),
  url: optional(line(2_000).regex(/^https?:\/\/\S+$/i, 'must be an http or https URL')),
  entity: optional(entityRef),
  cluster: optional(line()),
});

export function createRouter({
  catalog,
  entityViews,
  fleet,
  fleetViews,
  planViews,
  settings,
  uploads,
}: RouterOptions): express.Router {
  const router = Router();

  router.post('/v1/plans', async (request, response) => {
    const { entity, ...details } = parse(uploadQuery, request.query);
    const plan = await readPlanBody(request, response, settings);
    const { id } = await uploads.add({ ...details, entityRef: entity }, plan);
    response.status(201).json(planViews.report(await planViews.find(id)));
  });

  router.get('/v1/plans/:id', async (request, response) => {
    response.json(planViews.report(await planViews.find(request.params.id)));
  });

  router.get('/v1/entities/:kind/:namespace/:name', async (request, response) => {
    const { kind, namespace, name } = request.params;
    const { ref } = parse(z.object({ ref: entityRef }), { ref: `${kind}:${namespace}/${name}` });
    await catalog.refresh(ref);
    await fleet.sync();
    if (!fleet.entities.get(ref)) throw new NotFoundError('There is no such entity.');
    response.json(entityViews.report(ref));
  });

  router.get('/v1/databases', async (request, response) => {
    const query = parse(databaseQuery, request.query);
    await fleet.sync();
    response.json(fleetViews.page(query));
  });

  return router;
}
