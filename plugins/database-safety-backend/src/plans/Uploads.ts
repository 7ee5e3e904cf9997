import { InputError } from '@backstage/errors';
import { type Plan, planDigest } from '@database-safety/engine';
import { randomUUID } from 'node:crypto';
import type { Fleet } from '../fleet/Fleet';
import { gravestoneOf } from '../fleet/gravestone';
import { rootHash } from '../store/PlanRows';
import type { PlanDetails, PlanRecord } from '../store/records';
import type { Store, Writers } from '../store/Store';
import { DAY, isoTime } from '../support/time';
import { isConclusive, rootAfterUpload } from './inventory';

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

/** Stores plans, so that each key has at most one that is pending. */
export class Uploads {
  constructor(
    private readonly store: Store,
    private readonly fleet: Fleet,
  ) {}

  async add(upload: Upload, plan: Plan): Promise<PlanRecord> {
    const stated = statedTime(upload, plan);
    const digest = planDigest(plan);
    await this.fleet.sync();
    const { judgment } = this.fleet.judgePlan(plan, { ...upload, plannedAt: stated ?? isoTime() });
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
      };
      if (!isLate) await this.supersede(earlier, writers);
      await writers.plans.insert(record, plan, judgment);
      await this.updateRoot(record, plan, writers);
      return record;
    });
  }

  private async supersede(earlier: PlanRecord[], { plans }: Writers): Promise<void> {
    for (const record of earlier.filter(({ state }) => state === 'pending')) {
      await plans.update(
        { ...record, state: 'superseded', isActive: false },
        this.fleet.plans.get(record.id)?.judgment,
      );
    }
  }

  private async updateRoot(record: PlanRecord, plan: Plan, { facts }: Writers): Promise<void> {
    const key = rootHash(record);
    const body = rootAfterUpload(await facts.get('root', key), record, plan);
    if (!body) return;
    const gone = this.fleet
      .leaving(body)
      .map(entry => gravestoneOf(entry, 'It is no longer in the state of its root'));
    await facts.put([{ collection: 'root', key, body }, ...gone]);
  }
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
