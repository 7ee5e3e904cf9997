import { NotFoundError } from '@backstage/errors';
import { mapInSteps } from '@database-safety/engine/internal';
import type { HistoryEntry, PlanReport } from '@database-safety/plugin-database-safety-common';
import type { PlanOverview } from '@database-safety/plugin-database-safety-common/internal';
import type { Access } from '../access/Access';
import { type RestrictedPlan, Restriction } from '../access/restrict';
import type { Viewer } from '../access/Viewer';
import type { Fleet } from '../fleet/Fleet';
import type { FleetView } from '../fleet/FleetView';
import { planPath } from '../links';
import { expiryOf, type JudgedPlan } from '../fleet/JudgedPlan';
import type { Authors } from '../reviews/Authors';
import { type Case, standingDecisions } from '../reviews/review';
import type { Settings } from '../settings';
import { keyHash } from '../store/PlanRows';
import type { Store } from '../store/Store';
import { inSlices } from '../support/pacing';
import { type PlanFacts, planOverview, type PlanOverviewQuery } from './planOverview';
import { Presenter, summaryOf } from './Presenter';
import { Reviews } from './Reviews';

export interface PlanViewsOptions {
  access: Access;
  authors: Authors;
  fleet: Fleet;
  settings: Settings;
  store: Store;
}

const MOST_HISTORY_SHOWN = 200;

/** A plan whole, and as one viewer may see it. */
interface Found {
  fleet: FleetView;
  plan: JudgedPlan;
  shown: RestrictedPlan;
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

export class PlanViews {
  constructor(private readonly options: PlanViewsOptions) {}

  /** The whole plan, provided that the viewer may see some of it. */
  async find(id: string, viewer: Viewer): Promise<JudgedPlan> {
    return (await this.require(id, viewer)).plan;
  }

  async report(id: string, viewer: Viewer): Promise<PlanReport> {
    return this.reportOf(await this.factsOf(await this.require(id, viewer), viewer));
  }

  async page(id: string, viewer: Viewer): Promise<PlanReport> {
    return this.reportOf(await this.factsForDecider(id, viewer));
  }

  async overview(id: string, query: PlanOverviewQuery, viewer: Viewer): Promise<PlanOverview> {
    return inSlices(planOverview(await this.factsForDecider(id, viewer), query));
  }

  /** As a decision would find it, with an author whom the catalog has learnt of since. */
  private async factsForDecider(id: string, viewer: Viewer): Promise<PlanFacts> {
    const { plan, ...found } = await this.require(id, viewer);
    // The page is shown all the same if the catalog is down.
    const authorship = viewer.isUser
      ? await this.options.authors.reconsider(plan.record).catch(() => ({}))
      : {};
    return this.factsOf(
      { ...found, plan: { ...plan, record: { ...plan.record, ...authorship } } },
      viewer,
    );
  }

  private async require(id: string, viewer: Viewer): Promise<Found> {
    const fleet = await this.options.fleet.current({ plan: id });
    const { plan, shown } = await this.lookUp(fleet, id, viewer);
    if (!plan || !shown) throw new NotFoundError('There is no such plan.');
    return { fleet, plan, shown };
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
    await viewer.learnInSteps(restriction.refsOfPlan(plan));
    return { plan, shown: await inSlices(restriction.planInSteps(plan)) };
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

  private async factsOf({ fleet, plan, shown }: Found, viewer: Viewer): Promise<PlanFacts> {
    const { settings, store } = this.options;
    const { placement } = fleet;
    const { record } = plan;
    const [history, reviews] = await Promise.all([
      store.history.ofOne(keyHash(record)),
      Reviews.for(viewer, fleet, this.options),
    ]);
    const reviewCase = await inSlices(reviews.cases.inSteps(plan, history));
    const presenter = new Presenter(fleet, viewer);
    return {
      plan: shown,
      fingerprint: reviewCase.fingerprint,
      review: await inSlices(reviews.of(plan, reviewCase)),
      history: await this.historyFor(fleet, reviewCase, viewer),
      expiresAt: record.state === 'pending' ? expiryOf(record, settings) : undefined,
      entityRefs: () => placement.entityRefsOf(plan).filter(ref => viewer.canRead(ref)),
      finding(finding) {
        const own = { ...finding, planId: record.id };
        // What an ended plan found was true then, and keeps its times.
        return record.isActive ? presenter.finding(own) : own;
      },
      database: touched => presenter.database(placement.databaseOf(touched)),
    };
  }

  private async reportOf(facts: PlanFacts): Promise<PlanReport> {
    const { plan, fingerprint, review, history, expiresAt } = facts;
    const { record, judgment } = plan;
    return {
      ...summaryOf(plan),
      findings: await inSlices(mapInSteps(judgment.findings, facts.finding)),
      databases: await inSlices(mapInSteps(judgment.databases, facts.database)),
      entityRefs: facts.entityRefs(),
      fingerprint,
      digest: record.digest,
      review,
      history,
      expiresAt,
      reviewUrl: this.options.settings.appUrl + planPath(record.id),
    };
  }
}
