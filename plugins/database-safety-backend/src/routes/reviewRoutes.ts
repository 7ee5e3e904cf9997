import { databaseSafetyDecidePermission } from '@database-safety/plugin-database-safety-common';
import type { JointDecisionRequest } from '@database-safety/plugin-database-safety-common/internal';
import type express from 'express';
import type { Viewer } from '../access/Viewer';
import type { Seen } from '../reviews/Decisions';
import type { Services } from '../services';
import { audited } from './audit';
import type { ApiRouter } from './contract/ApiRouter';
import { withRootKey } from './keys';
import { sendLarge } from './sendLarge';

export function addReviewRoutes(router: ApiRouter, services: Services): void {
  const { access, auditor, httpAuth, openPages, ownership, planViews } = services;

  async function decide(
    typedRequest: object,
    { decision, reason, plans }: JointDecisionRequest,
    meta: Record<string, string | string[]>,
  ): Promise<Viewer> {
    const request = typedRequest as express.Request;
    const credentials = await httpAuth.credentials(request);
    const severityLevel = decision === 'override' ? 'critical' : 'high';
    return audited(
      auditor,
      {
        eventId: 'plan-decide',
        severityLevel,
        request,
        meta: { ...meta, decision, reason },
      },
      async () => {
        const decider = await ownership.beforeDecision(
          await access.require(credentials, databaseSafetyDecidePermission),
          plans.map(({ id }) => id),
          decision,
        );
        const seen: Seen[] = [];
        for (const { id, fingerprint } of plans)
          seen.push({ plan: await planViews.find(id, decider), fingerprint });
        await services.decisions.decide(decider, seen, { decision, reason });
        return decider;
      },
    );
  }

  router.post('/plans/:id/decisions', async (request, response) => {
    const { id } = request.params;
    const { fingerprint, ...decision } = request.body;
    const plans = [{ id, fingerprint }];
    const viewer = await decide(request, { ...decision, plans }, { planId: id, fingerprint });
    if (request.query.report === false) response.status(204).end();
    else sendLarge(response.status(201), await planViews.report(id, viewer));
  });

  router.post('/reviews/decisions', async (request, response) => {
    const { plans } = request.body;
    await decide(request, request.body, {
      planIds: plans.map(({ id }) => id),
      fingerprints: plans.map(({ fingerprint }) => fingerprint),
    });
    response.status(204).end();
  });

  router.get('/reviews', async (request, response) => {
    const viewer = await access.reader(await httpAuth.credentials(request));
    const review = await services.refReviews.review(withRootKey(request.query), viewer);
    response.set('Cache-Control', 'no-store').json(review);
    openPages.note(viewer, 'queue');
  });

  router.get('/gate', async (request, response) => {
    const viewer = await access.reader(await httpAuth.credentials(request));
    const { digest, ...key } = withRootKey(request.query);
    response.set('Cache-Control', 'no-store').json(await services.gate.ask(key, digest, viewer));
  });
}
