import { NotFoundError } from '@backstage/errors';
import { compareVerdicts } from '@database-safety/engine/internal';
import {
  databaseSafetyDecidePermission,
  type HistoryEntry,
  type PlanKey,
  type PlanQueue,
  type PlanReport,
  type QueuedPlan,
  type Review,
} from '@database-safety/plugin-database-safety-common';
import type { Access } from '../access/Access';
import { type RestrictedPlan, Restriction } from '../access/restrict';
import type { Viewer } from '../access/Viewer';
import type { Fleet } from '../fleet/Fleet';
import type { FleetView } from '../fleet/FleetView';
import { planPath } from '../links';
import { expiryOf, isPending, type JudgedPlan } from '../fleet/JudgedPlan';
import type { Authors } from '../reviews/Authors';
import { Cases } from '../reviews/Cases';
import { type Case, reviewOf, standingDecisions } from '../reviews/review';
import { refusalOf, usefulDecisions } from '../reviews/rights';
import type { Settings } from '../settings';
import { keyHash } from '../store/PlanRows';
import type { Store } from '../store/Store';
import { Presenter, summaryOf } from './Presenter';

export interface PlanViewsOptions {
  access: Access;
  authors: Authors;
  fleet: Fleet;
  settings: Settings;
  store: Store;
}

const MOST_HISTORY_SHOWN = 200;

function compareQueued(one: QueuedPlan, other: QueuedPlan): number {
  const urgency = ({ review }: QueuedPlan): number =>
    review.status === 'awaiting' ? Number(!review.decisions.includes('approve')) : 2;
  return (
    urgency(one) - urgency(other) ||
    compareVerdicts(one.verdict, other.verdict) ||
    other.plannedAt.localeCompare(one.plannedAt)
  );
}

function historyOf(reviewCase: Case): HistoryEntry[] {
  const standing = standingDecisions(reviewCase);
  return reviewCase.history
    .flatMap(entry => {
      const { at, planId = '', action, actor, reason } = entry;
      if (action === 'waived' || action === 'unwaived') return [];
      const canStand = action === 'approve' || action === 'reject' || action === 'override';
      return {
        at,
        planId,
        action,
        actor,
        reason,
        isStanding: canStand ? standing.includes(entry) : undefined,
      };
    })
    .reverse()
    .slice(0, MOST_HISTORY_SHOWN);
}

/** Leaves out hidden databases, and the owners of hidden entities. */
function visibleApprovals(
  { entities, placement }: FleetView,
  plan: JudgedPlan,
  approvals: Review['approvals'],
  viewer: Viewer,
): Review['approvals'] {
  const visible = new Set(
    placement
      .databasesOf(plan)
      .filter(({ matches }) => viewer.sees(matches))
      .map(({ id }) => id),
  );
  const known = entities.ownersOf(placement.entityRefsOf(plan).filter(ref => viewer.canRead(ref)));
  return approvals.flatMap(approval => {
    if (approval.database) return visible.has(approval.database) ? approval : [];
    return { ...approval, owners: approval.owners.filter(owner => known.includes(owner)) };
  });
}

export class PlanViews {
  constructor(private readonly options: PlanViewsOptions) {}

  /** The whole plan, provided that the viewer may see some of it. */
  async find(id: string, viewer: Viewer): Promise<JudgedPlan> {
    return this.findIn(await this.options.fleet.current({ plan: id }), id, viewer);
  }

  async report(id: string, viewer: Viewer): Promise<PlanReport> {
    const fleet = await this.options.fleet.current({ plan: id });
    return this.reportOf(fleet, await this.findIn(fleet, id, viewer), viewer);
  }

  /** The report as a decision would find it, with an author whom the catalog has learnt of since. */
  async page(id: string, viewer: Viewer): Promise<PlanReport> {
    const fleet = await this.options.fleet.current({ plan: id });
    const plan = await this.findIn(fleet, id, viewer);
    // The page is shown all the same if the catalog is down.
    const authorship = viewer.isUser
      ? await this.options.authors.reconsider(plan.record).catch(() => ({}))
      : {};
    return this.reportOf(fleet, { ...plan, record: { ...plan.record, ...authorship } }, viewer);
  }

  async queue(filter: Partial<PlanKey>, viewer: Viewer): Promise<PlanQueue> {
    const { settings, store } = this.options;
    const fleet = await this.options.fleet.current({ allPlans: true });
    const restriction = new Restriction(fleet, viewer);
    const cases = new Cases(fleet, settings);
    const fields = ['repo', 'root', 'workspace', 'ref'] as const;
    const pending = [...fleet.plans.values()].filter(
      ({ record }) =>
        isPending(record, settings) &&
        fields.every(field => (filter[field] ?? record[field]) === record[field]),
    );
    const [histories, mayDecide] = await Promise.all([
      store.history.of(pending.map(({ record }) => keyHash(record))),
      this.mayDecide(viewer),
      viewer.learn(() => pending.flatMap(plan => restriction.refsOfPlan(plan))),
    ]);
    const items = pending.flatMap((plan): QueuedPlan[] => {
      const shown = restriction.plan(plan);
      if (!shown) return [];
      const review = this.reviewFor(
        fleet,
        viewer,
        plan,
        cases.of(plan, histories.get(keyHash(plan.record)) ?? []),
        mayDecide,
      );
      return [
        {
          ...summaryOf(shown),
          changes: shown.judgment.changes.slice(0, 5),
          review,
          headline: shown.judgment.findings[0]?.headline,
        },
      ];
    });
    return { items: items.sort(compareQueued), totalCount: items.length };
  }

  private async findIn(fleet: FleetView, id: string, viewer: Viewer): Promise<JudgedPlan> {
    const { plan, shown } = await this.lookUp(fleet, id, viewer);
    if (!plan || !shown) throw new NotFoundError('There is no such plan.');
    return plan;
  }

  private async lookUp(
    fleet: FleetView,
    id: string,
    viewer: Viewer,
  ): Promise<{ plan?: JudgedPlan; shown?: RestrictedPlan }> {
    const { store } = this.options;
    const stored = async (): Promise<JudgedPlan | undefined> => {
      const [record, judgment] = /^[\w-]+$/.test(id)
        ? await Promise.all([store.plans.get(id), store.plans.judgment(id)])
        : [];
      return record && judgment && { record, judgment };
    };
    const plan = fleet.plans.get(id) ?? (await stored());
    if (!plan) return {};
    const restriction = new Restriction(fleet, viewer);
    await viewer.learn(() => restriction.refsOfPlan(plan));
    return { plan, shown: restriction.plan(plan) };
  }

  /** A reason is free text, so it is for its maker and for those who see all of its plan. */
  private async historyFor(
    fleet: FleetView,
    reviewCase: Case,
    viewer: Viewer,
  ): Promise<HistoryEntry[]> {
    const history = historyOf(reviewCase);
    if (viewer.seesAll) return history;
    const whole = new Set<string>();
    for (const id of new Set(history.filter(({ reason }) => reason).map(({ planId }) => planId))) {
      const { shown } = await this.lookUp(fleet, id, viewer);
      if (shown && !shown.isPartial) whole.add(id);
    }
    return history.map(entry =>
      whole.has(entry.planId) || entry.actor === viewer.actor
        ? entry
        : { ...entry, reason: undefined },
    );
  }

  private async reportOf(fleet: FleetView, plan: JudgedPlan, viewer: Viewer): Promise<PlanReport> {
    const { settings, store } = this.options;
    const { placement } = fleet;
    const cases = new Cases(fleet, settings);
    const { record } = plan;
    const { id } = record;
    const [history, mayDecide] = await Promise.all([
      store.history.ofOne(keyHash(record)),
      this.mayDecide(viewer),
    ]);
    const reviewCase = cases.of(plan, history);
    const presenter = new Presenter(fleet, viewer);
    const shown = presenter.plan(plan);
    if (!shown) throw new NotFoundError('There is no such plan.');
    const databases = placement.databasesOf(shown);
    // What an ended plan found was true then, and keeps its times.
    const findings = shown.judgment.findings.map(finding =>
      record.isActive ? presenter.finding(finding, id) : { ...finding, planId: id },
    );
    return {
      ...summaryOf(shown),
      findings,
      databases: databases.map(database => presenter.database(database)),
      entityRefs: placement.entityRefsOf(plan).filter(ref => viewer.canRead(ref)),
      fingerprint: reviewCase.fingerprint,
      digest: record.digest,
      review: this.reviewFor(fleet, viewer, plan, reviewCase, mayDecide),
      history: await this.historyFor(fleet, reviewCase, viewer),
      expiresAt: record.state === 'pending' ? expiryOf(record, settings) : undefined,
      reviewUrl: settings.appUrl + planPath(id),
    };
  }

  private async mayDecide({ isUser, credentials }: Viewer): Promise<boolean> {
    return isUser && this.options.access.allows(credentials, databaseSafetyDecidePermission);
  }

  private reviewFor(
    fleet: FleetView,
    viewer: Viewer,
    plan: JudgedPlan,
    reviewCase: Case,
    mayDecide: boolean,
  ): Review {
    const { settings } = this.options;
    const { status, approvals } = reviewOf(reviewCase);
    const refusal = [
      !isPending(plan.record, settings) && 'This plan is no longer pending.',
      refusalOf(viewer, reviewCase, new Cases(fleet, settings).stakeholdersOf(plan)),
      !mayDecide && `You lack the permission \`${databaseSafetyDecidePermission.name}\`.`,
    ].find(reason => typeof reason === 'string');
    return {
      status,
      approvals: viewer.seesAll ? approvals : visibleApprovals(fleet, plan, approvals, viewer),
      platformGroup: settings.platformGroup,
      authorRef: plan.record.authorRef,
      decisions: refusal ? [] : usefulDecisions(viewer, reviewCase),
      refusal,
    };
  }
}
