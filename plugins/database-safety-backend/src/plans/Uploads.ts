import { ConflictError, InputError } from '@backstage/errors';
import { fingerprintOf, type Plan } from '@database-safety/engine/internal';
import { randomUUID } from 'node:crypto';
import type { Fleet } from '../fleet/Fleet';
import type { FleetView } from '../fleet/FleetView';
import type { Settings } from '../settings';
import { keyHash } from '../store/PlanRows';
import type { PlanDetails, PlanRecord } from '../store/records';
import type { Store, Writers } from '../store/Store';
import { DAY, isoTime } from '../support/time';
import type { Inventories } from './Inventories';
import { isConclusive } from './inventory';
import type { ReadPlan } from './readUpload';

export interface Upload extends PlanDetails {
  plannedAt?: string;
}

/** A time far ahead would make every later plan of the key look late. */
function statedTime({ plannedAt }: Upload, plan: Plan): string | undefined {
  const stated =
    plannedAt ??
    plan.parts
      .flatMap(part => part.plannedAt ?? [])
      .sort()
      .at(-1);
  if (!stated) return undefined;
  if (Date.parse(stated) < Date.now() + DAY) return isoTime(Date.parse(stated));
  if (plannedAt) throw new InputError('`plannedAt` is more than a day in the future.');
  return undefined;
}

/** Text carries no time, so the same text after its plan has ended is a new plan. */
function isRepeat(
  earlier: PlanRecord,
  upload: Upload,
  digest: string,
  plannedAt: string | undefined,
): boolean {
  const fields = ['commit', 'author', 'entityRef', 'cluster'] as const;
  const isSame =
    earlier.digest === digest && fields.every(field => earlier[field] === upload[field]);
  return isSame && (plannedAt ? earlier.plannedAt === plannedAt : earlier.state === 'pending');
}

/** Stores plans, so that each key has at most one that is pending. */
export class Uploads {
  constructor(
    private readonly store: Store,
    private readonly fleet: Fleet,
    private readonly inventories: Inventories,
    private readonly settings: Settings,
  ) {}

  async add(upload: Upload, { plan, digest }: ReadPlan, actor?: string): Promise<PlanRecord> {
    const stated = statedTime(upload, plan);
    const details = { ...upload, plannedAt: stated ?? isoTime() };
    const { judgment, awaited } = await this.fleet.judge(function* judgeUpload(state) {
      return {
        ...(yield* state.judgePlan(plan, details)),
        awaited: yield* state.awaitedBy(plan, upload),
      };
    });
    const fleet = await this.fleet.current({ root: upload });
    return this.store.write(async writers => {
      // Taken under the lock, so that arrival has one order.
      const uploadedAt = isoTime();
      const earlier = await writers.plans.ofKey(upload);
      const repeated = earlier.find(one => isRepeat(one, upload, digest, stated));
      if (repeated) return repeated;
      const plannedAt = stated ?? [uploadedAt, earlier[0]?.plannedAt ?? ''].sort()[1];
      const isLate = earlier.some(one => one.plannedAt > plannedAt);
      const record: PlanRecord = {
        ...upload,
        id: randomUUID(),
        state: isLate ? 'superseded' : 'pending',
        isActive: !isLate,
        isConclusive: isConclusive(plan),
        digest,
        plannedAt,
        uploadedAt,
        awaited: awaited.length ? awaited : undefined,
      };
      if (!isLate) await this.makeRoomFor(record, earlier, fleet, writers);
      await writers.plans.insert(record, plan, judgment);
      // A late plan has no fingerprint here, so that it lapses no decision.
      const fingerprint = isLate ? undefined : fingerprintOf(judgment.findings);
      await writers.history.append(keyHash(record), {
        at: uploadedAt,
        planId: record.id,
        action: 'uploaded',
        actor,
        fingerprint,
      });
      await this.inventories.report({ record, plan, judgment }, fleet, writers);
      return record;
    });
  }

  /** Supersedes the key's pending plan, and lets go of ended plans that this one speaks for. */
  private async makeRoomFor(
    next: PlanRecord,
    earlier: PlanRecord[],
    fleet: FleetView,
    { plans, history }: Writers,
  ): Promise<void> {
    for (const record of next.isConclusive ? await plans.lingeringOf(next) : []) {
      if (record.plannedAt <= next.plannedAt) await plans.update({ ...record, isActive: false });
    }
    for (const record of earlier.filter(({ state }) => state === 'pending')) {
      await plans.update(
        { ...record, state: 'superseded', isActive: false },
        fleet.plans.get(record.id)?.judgment,
      );
      await history.append(keyHash(record), {
        at: next.uploadedAt,
        planId: record.id,
        action: 'superseded',
      });
    }
    const { pendingPlans } = this.settings.limits;
    if ((await plans.countPending()) >= pendingPlans) {
      throw new ConflictError(
        `The limit of ${pendingPlans} pending plans is reached. End some, or raise \`databaseSafety.limits.pendingPlans\`.`,
      );
    }
  }
}
