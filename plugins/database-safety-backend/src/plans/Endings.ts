import { ConflictError, NotFoundError } from '@backstage/errors';
import { hasArrived, isGating, type Plan } from '@database-safety/engine/internal';
import type { Fleet } from '../fleet/Fleet';
import type { FleetView } from '../fleet/FleetView';
import { keyHash, rootHash } from '../store/PlanRows';
import type { PlanRecord } from '../store/records';
import type { Store, Writers } from '../store/Store';
import { isoTime } from '../support/time';
import type { Inventories } from './Inventories';

export type Ending = 'applied' | 'failed' | 'closed' | 'expired';

/** Ends pending plans. */
export class Endings {
  constructor(
    private readonly store: Store,
    private readonly fleet: Fleet,
    private readonly inventories: Inventories,
  ) {}

  async end(id: string, state: Ending, actor?: string): Promise<void> {
    const fleet = await this.fleet.current({ plan: id, root: await this.store.plans.get(id) });
    await this.store.write(async writers => {
      const record = await writers.plans.get(id);
      if (!record) throw new NotFoundError('There is no such plan.');
      if (record.state === state || (state === 'expired' && record.state !== 'pending')) return;
      // A pull request can close, and a slow apply finish, after its plan has expired or failed.
      const isOpen =
        record.state === 'pending' ||
        (record.state === 'expired' && state !== 'expired') ||
        (record.state === 'failed' && state === 'closed');
      if (!isOpen) throw new ConflictError(`This plan is already ${record.state}.`);
      const plan = (await writers.plans.content(id)) as Plan;
      const isActive = record.isActive && (await this.lingers(fleet, record, plan, state, writers));
      const judgment = fleet.plans.get(id)?.judgment ?? (await writers.plans.judgment(id));
      await writers.plans.update({ ...record, state, isActive }, judgment);
      await writers.history.append(keyHash(record), {
        at: isoTime(),
        planId: id,
        action: state,
        actor,
      });
      const root = await writers.facts.get('root', rootHash(record));
      if (root && state === 'applied')
        await this.inventories.apply(root, { record, plan, judgment }, fleet, writers);
      if (root && state === 'closed') await this.inventories.abandon(root, record, writers);
    });
  }

  /** Ends the merged changes to manifests that the clusters now show. Nobody else would. */
  async endArrived(): Promise<void> {
    const fleet = await this.fleet.current();
    const arrived = [...fleet.plans.values()].filter(
      ({ record: { state, awaited = [] } }) =>
        (state === 'pending' || state === 'expired') && hasArrived(awaited, fleet.live, isoTime()),
    );
    for (const { record } of arrived) {
      // A newer plan may have taken its place meanwhile.
      await this.end(record.id, 'applied').catch(error => {
        if (!(error instanceof ConflictError)) throw error;
      });
    }
  }

  /**
   * What a plan showed is not gone because the plan is: it stays on the cards until a newer plan of
   * the root says otherwise. Of a closed change only a taint stays, as that is in the state.
   */
  private async lingers(
    fleet: FleetView,
    record: PlanRecord,
    plan: Plan,
    state: Ending,
    { plans }: Writers,
  ): Promise<boolean> {
    if (state === 'applied' || (await plans.hasConclusiveAfter(record))) return false;
    const gating =
      (fleet.plans.get(record.id)?.judgment ?? (await plans.judgment(record.id)))?.findings.filter(
        isGating,
      ) ?? [];
    const tainted = new Set(
      plan.parts.flatMap(part =>
        part.changes.filter(({ cause }) => cause === 'tainted').map(({ address }) => address),
      ),
    );
    return gating.some(({ address = '' }) => state !== 'closed' || tainted.has(address));
  }
}
