import type { Steps } from '@database-safety/engine/internal';
import { databaseSafetyDecidePermission } from '@database-safety/plugin-database-safety-common';
import type { Approval, Review } from '@database-safety/plugin-database-safety-common/internal';
import type { Access } from '../access/Access';
import type { Viewer } from '../access/Viewer';
import type { FleetView } from '../fleet/FleetView';
import { isPending, type JudgedPlan } from '../fleet/JudgedPlan';
import { Cases } from '../reviews/Cases';
import { type Case, reviewOf } from '../reviews/review';
import { refusalOf, usefulDecisions } from '../reviews/rights';
import type { Settings } from '../settings';

/** Tells one viewer where plans stand with their reviewers, for one request. */
export class Reviews {
  static async for(
    viewer: Viewer,
    fleet: FleetView,
    { access, settings }: { access: Access; settings: Settings },
  ): Promise<Reviews> {
    const mayDecide =
      viewer.isUser && (await access.allows(viewer.credentials, databaseSafetyDecidePermission));
    return new Reviews(viewer, fleet, settings, mayDecide);
  }

  readonly cases: Cases;

  private constructor(
    private readonly viewer: Viewer,
    private readonly fleet: FleetView,
    private readonly settings: Settings,
    private readonly mayDecide: boolean,
  ) {
    this.cases = new Cases(fleet, settings);
  }

  *of(plan: JudgedPlan, reviewCase: Case): Steps<Review> {
    const { settings, viewer } = this;
    const { status, approvals } = reviewOf(reviewCase);
    yield;
    const refusal = [
      !isPending(plan.record, settings) && 'This plan is no longer pending.',
      refusalOf(viewer, reviewCase, this.cases.stakeholdersOf(plan)),
      !this.mayDecide && `You lack the permission \`${databaseSafetyDecidePermission.name}\`.`,
    ].find(reason => typeof reason === 'string');
    yield;
    return {
      status,
      approvals: viewer.seesAll ? approvals : yield* this.visibleApprovals(plan, approvals),
      platformGroup: settings.platformGroup,
      authorRef: plan.record.authorRef,
      decisions: refusal ? [] : usefulDecisions(viewer, reviewCase),
      refusal,
    };
  }

  /** Leaves out hidden databases, and the owners of hidden entities. */
  private *visibleApprovals(plan: JudgedPlan, approvals: Approval[]): Steps<Approval[]> {
    const { viewer } = this;
    const { entities, placement } = this.fleet;
    const visible = new Set<string>();
    for (const one of plan.judgment.databases) {
      if (viewer.sees(placement.databaseOf(one).matches)) visible.add(one.database.id);
      yield;
    }
    const known = entities.ownersOf(
      placement.entityRefsOf(plan).filter(ref => viewer.canRead(ref)),
    );
    return approvals.flatMap(approval => {
      if (approval.database) return visible.has(approval.database) ? approval : [];
      return { ...approval, owners: approval.owners.filter(owner => known.includes(owner)) };
    });
  }
}
