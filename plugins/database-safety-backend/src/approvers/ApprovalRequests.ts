import type { Steps } from '@database-safety/engine/internal';
import type { FleetView } from '../fleet/FleetView';
import { noticeKey } from '../notifications/ClusterLosses';
import type { Delivery, Due, Notices } from '../notifications/Notices';
import type { Settings } from '../settings';
import { keyHash, rootHash } from '../store/PlanRows';
import type { Fact, RequestRecord } from '../store/records';
import type { Store } from '../store/Store';
import { hashOf } from '../support/hash';
import { MultiMap } from '../support/MultiMap';
import { inSlices } from '../support/pacing';
import { digestMessage, requestMessage, reviewKeyOf } from './requestMessages';
import { type WaitingPlan, WaitingPlans } from './WaitingPlans';
import { isForStaleSource, type Wait } from './waits';

/** More reviews than this, of one kind and at once, make one notification. */
const MOST_APART = 3;
const MOST_TOKENS_KEPT = 10;

function reviewOfPlan({ plan }: Pick<Wait, 'plan'>): string {
  return JSON.stringify(reviewKeyOf(plan.record));
}

/**
 * What counts as told. A plan keeps it all, so that a live state which comes and goes repeats
 * nothing. A re-plan keeps what it finds again.
 */
function toldOf(record: RequestRecord | undefined, planId: string, wait?: Wait): string[] {
  if (!record || record.planId === planId) return record?.told ?? [];
  return record.told.filter(token => token === wait?.token || isForStaleSource(token));
}

function requestKey({ plan, recipient }: Wait): string {
  return hashOf(keyHash(plan.record), recipient);
}

function receiptOf(wait: Wait, { records }: FleetView): Fact {
  const { record } = wait.plan;
  const key = requestKey(wait);
  const told = [...toldOf(records.requests.get(key), record.id, wait), wait.token].slice(
    -MOST_TOKENS_KEPT,
  );
  const body = { planKey: keyHash(record), planId: record.id, recipient: wait.recipient, told };
  return { collection: 'request', key, body };
}

/** Whether version 1, which told of each destructive finding of a root, has told of all these. */
function* wasAnnounced(
  { plan, recipient, items, isDestructive }: Wait,
  fleet: FleetView,
): Steps<boolean> {
  const root = rootHash(plan.record);
  for (const { finding, need } of items) {
    if (finding.verdict !== 'destructive') continue;
    const sent = fleet.records.notices.get(noticeKey(finding, need.database ?? '', root));
    if (
      sent?.goneAt ||
      sent?.outcome !== (finding.outcome ?? '') ||
      !sent.sentTo.includes(recipient)
    )
      return false;
    yield;
  }
  return isDestructive;
}

/** Tells whoever must approve, once, in one notification for each pull request. */
export class ApprovalRequests implements Notices {
  private readonly plans: WaitingPlans;
  /** The plans of which everyone has been told. */
  private readonly settled = new WeakSet<WaitingPlan>();
  /** The records that had no plan at the last turn. Between a plan and its successor, one has none. */
  private orphans = new Set<string>();

  constructor(store: Store, settings: Settings) {
    this.plans = new WaitingPlans(store, settings);
  }

  async due(fleet: FleetView): Promise<Due> {
    await this.plans.update(fleet);
    const facts = await inSlices(this.tidy(fleet));
    const { untold, adopted } = await inSlices(this.compare(fleet));
    const deliveries = untold.keys().length ? await inSlices(this.deliveriesOf(untold, fleet)) : [];
    return { deliveries, facts: facts.concat(adopted) };
  }

  /** Hands each record on to its key's latest plan, and removes those of plans that have ended. */
  private *tidy({ records }: FleetView): Steps<Fact[]> {
    const facts: Fact[] = [];
    const orphans = new Set<string>();
    for (const [key, record] of records.requests) {
      const waiting = this.plans.byKey.get(record.planKey);
      const planId = waiting?.plan.record.id;
      if (planId === record.planId) continue;
      if (planId) {
        const told = toldOf(record, planId, waiting.waits.get(record.recipient));
        facts.push({ collection: 'request', key, body: { ...record, planId, told } });
      } else if (this.orphans.has(key)) facts.push({ collection: 'request', key });
      else orphans.add(key);
      yield;
    }
    this.orphans = orphans;
    return facts;
  }

  private *compare(fleet: FleetView): Steps<{ untold: MultiMap<string, Wait>; adopted: Fact[] }> {
    const untold = new MultiMap<string, Wait>();
    const adopted: Fact[] = [];
    for (const waiting of this.plans.byKey.values()) {
      if (this.settled.has(waiting)) continue;
      let isSettled = true;
      for (const wait of waiting.waits.values()) {
        yield;
        const record = fleet.records.requests.get(requestKey(wait));
        if (toldOf(record, wait.plan.record.id, wait).includes(wait.token)) continue;
        isSettled = false;
        if (!record && (yield* wasAnnounced(wait, fleet))) adopted.push(receiptOf(wait, fleet));
        else untold.add(wait.recipient, wait);
      }
      if (isSettled) this.settled.add(waiting);
    }
    return { untold, adopted };
  }

  private *deliveriesOf(untold: MultiMap<string, Wait>, fleet: FleetView): Steps<Delivery[]> {
    const plansOfReview = new MultiMap<string, WaitingPlan>();
    for (const waiting of this.plans.byKey.values()) {
      if (waiting.waits.size) plansOfReview.add(reviewOfPlan(waiting), waiting);
      yield;
    }
    const deliveries: Delivery[] = [];
    for (const recipient of untold.keys()) {
      const news = new MultiMap<string, Wait>();
      for (const wait of untold.get(recipient)) news.add(reviewOfPlan(wait), wait);
      // By kind, so that a crowd of unknowns does not bury a deletion.
      const kinds = new MultiMap<string, { review: string; waits: Wait[]; receipts: Fact[] }>();
      for (const review of news.keys()) {
        const waits = [...plansOfReview.get(review)].flatMap(one => one.waits.get(recipient) ?? []);
        const fresh = [...news.get(review)];
        const receipts: Fact[] = [];
        for (const wait of fresh) {
          receipts.push(receiptOf(wait, fleet));
          yield;
        }
        const kind = [fresh.some(one => one.isAsked), fresh.some(one => one.isDestructive)];
        kinds.add(String(kind), { review, waits, receipts });
      }
      for (const kind of kinds.keys()) {
        const reviews = [...kinds.get(kind)];
        if (reviews.length > MOST_APART) {
          deliveries.push({
            key: hashOf(kind, recipient),
            message: digestMessage(reviews.map(({ review }) => [...news.get(review)])),
            receipts: reviews.flatMap(({ receipts }) => receipts),
          });
        } else {
          for (const { review, waits, receipts } of reviews)
            deliveries.push({
              key: hashOf(review, recipient),
              message: requestMessage(waits),
              receipts,
            });
        }
        yield;
      }
    }
    return deliveries;
  }
}
