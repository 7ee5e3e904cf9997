import { ConflictError, NotAllowedError } from '@backstage/errors';
import type { DecisionRequest } from '@database-safety/plugin-database-safety-common';
import { randomUUID } from 'node:crypto';
import type { Viewer } from '../access/Viewer';
import type { Fleet } from '../fleet/Fleet';
import { decisionMessages } from '../notifications/messages';
import { isPending, type JudgedPlan } from '../fleet/JudgedPlan';
import type { Settings } from '../settings';
import { keyHash } from '../store/PlanRows';
import type { Fact, HistoryRecord } from '../store/records';
import type { Store } from '../store/Store';
import { isoTime } from '../support/time';
import type { Authors } from './Authors';
import { Cases } from './Cases';
import type { Case } from './review';
import { refusalOf, revocable } from './rights';

export class Decisions {
  constructor(
    private readonly store: Store,
    private readonly fleet: Fleet,
    private readonly authors: Authors,
    private readonly settings: Settings,
  ) {}

  async decide(viewer: Viewer, plan: JudgedPlan, request: DecisionRequest): Promise<void> {
    // An emergency cannot wait for the catalog.
    const authorship =
      viewer.isUser && request.decision !== 'override'
        ? await this.authors.reconsider(plan.record)
        : {};
    const cases = new Cases(await this.fleet.current({ plan: plan.record.id }), this.settings);
    await this.store.write(async ({ facts, history, plans }) => {
      const record = { ...((await plans.get(plan.record.id)) ?? plan.record), ...authorship };
      const reviewCase = cases.of({ ...plan, record }, await history.ofOne(keyHash(record)));
      const stakeholders = cases.stakeholdersOf(plan);
      const entry = this.entryFor(viewer, reviewCase, stakeholders, request);
      // Also where its author was known already: open pages then hear of the decision.
      await plans.update(record);
      await history.append(keyHash(record), entry);
      const messages = decisionMessages(
        record,
        entry,
        [...stakeholders, this.settings.platformGroup ?? []].flat(),
      );
      await facts.put(
        messages.map((body): Fact => ({ collection: 'outbox', key: randomUUID(), body })),
      );
    });
  }

  private entryFor(
    viewer: Viewer,
    reviewCase: Case,
    stakeholders: string[],
    { decision, reason, fingerprint }: DecisionRequest,
  ): HistoryRecord {
    const { record, needs, platformGroup } = reviewCase;
    const refusal = refusalOf(viewer, reviewCase, stakeholders);
    if (refusal) throw new NotAllowedError(refusal);
    if (decision === 'override' && !viewer.isPlatform)
      throw new NotAllowedError('Only the platform group can override.');
    if (!isPending(record, this.settings))
      throw new ConflictError('This plan is no longer pending.');
    if (fingerprint !== reviewCase.fingerprint)
      throw new ConflictError(
        'The findings have changed since you saw them. Look at the plan again.',
      );
    const revokes =
      decision === 'revoke'
        ? revocable(viewer, reviewCase).flatMap(({ actor }) => actor ?? [])
        : undefined;
    if (revokes?.length === 0) throw new ConflictError('There is no decision that you can revoke.');
    const relevant = new Set([platformGroup, ...needs.flatMap(({ owners }) => owners)]);
    return {
      at: isoTime(),
      planId: record.id,
      action: decision,
      actor: viewer.actor,
      reason,
      fingerprint,
      groups: viewer.ownershipRefs.filter(ref => relevant.has(ref)),
      expiresAt: isoTime(Date.now() + this.settings.approvalLastsMs),
      revokes,
    };
  }
}
