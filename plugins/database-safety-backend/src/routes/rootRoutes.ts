import { databaseSafetyRetirePermission } from '@database-safety/plugin-database-safety-common';
import type { Services } from '../services';
import { audited } from './audit';
import type { ApiRouter } from './contract/ApiRouter';
import { withRootKey } from './keys';

export function addRootRoutes(router: ApiRouter, services: Services): void {
  const { access, auditor, httpAuth, retirements } = services;

  router.post('/roots/retire', async (request, response) => {
    const credentials = await httpAuth.credentials(request);
    const key = withRootKey(request.body);
    const retired = await audited(
      auditor,
      { eventId: 'root-retire', severityLevel: 'high', request, meta: key },
      async () =>
        retirements.retire(key, await access.require(credentials, databaseSafetyRetirePermission)),
    );
    response.json({ retired });
  });
}
