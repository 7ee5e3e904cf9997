import {
  databaseSafetyDecidePermission,
  databaseSafetyWaivePermission,
} from '@database-safety/plugin-database-safety-common';
import { setImmediate } from 'node:timers/promises';
import type { Services } from '../services';
import { wayBackFor } from '../views/wayBackFor';
import { audited } from './audit';
import type { ApiRouter } from './contract/ApiRouter';
import { toCsv } from './csv';
import { requireEntityRef } from './keys';
import { sendLarge } from './sendLarge';

export function addDatabaseRoutes(router: ApiRouter, services: Services): void {
  const { access, auditor, fleetViews, httpAuth, waivers } = services;

  router.get('/entities/:kind/:namespace/:name', async (request, response) => {
    const { kind, namespace, name } = request.params;
    const viewer = await access.reader(await httpAuth.credentials(request));
    const ref = requireEntityRef(`${kind}:${namespace}/${name}`, 'entity');
    sendLarge(response, await services.entityViews.report(ref, viewer));
  });

  router.get('/databases', async (request, response) => {
    const viewer = await access.reader(await httpAuth.credentials(request));
    response.json(await fleetViews.page(request.query, viewer));
  });

  router.get('/databases.csv', async (request, response) => {
    const viewer = await access.reader(await httpAuth.credentials(request));
    const query = { ...request.query, limit: 500 };
    const parts: string[] = [];
    let cursor: string | undefined;
    do {
      const page = await fleetViews.page({ ...query, cursor }, viewer);
      parts.push(toCsv(page.items, { hasHeader: !cursor }));
      cursor = page.nextCursor;
      await setImmediate();
    } while (cursor);
    response.attachment('databases.csv').send(parts.join(''));
  });

  router.get('/restore', async (request, response) => {
    const viewer = await access.reader(await httpAuth.credentials(request));
    response.json(await wayBackFor(request.query, viewer, services.fleet));
  });

  router.post('/incidents/:id/acknowledge', async (request, response) => {
    const viewer = await access.require(
      await httpAuth.credentials(request),
      databaseSafetyDecidePermission,
    );
    const meta = { incident: request.params.id, reason: request.body.reason };
    await audited(
      auditor,
      { eventId: 'incident-acknowledge', severityLevel: 'high', request, meta },
      () => services.acknowledgments.acknowledge(meta.incident, meta.reason, viewer),
    );
    response.status(204).end();
  });

  router.post('/waivers', async (request, response) => {
    const viewer = await access.require(
      await httpAuth.credentials(request),
      databaseSafetyWaivePermission,
    );
    const { body } = request;
    response
      .status(201)
      .json(
        await audited(auditor, { eventId: 'risk-waive', request, meta: body }, () =>
          waivers.grant(viewer, body),
        ),
      );
  });

  router.delete('/waivers/:risk', async (request, response) => {
    const { risk } = request.params;
    const viewer = await access.require(
      await httpAuth.credentials(request),
      databaseSafetyWaivePermission,
    );
    await audited(auditor, { eventId: 'risk-unwaive', request, meta: { risk } }, () =>
      waivers.withdraw(viewer, risk),
    );
    response.status(204).end();
  });
}
