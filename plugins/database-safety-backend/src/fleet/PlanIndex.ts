import type { Steps } from '@database-safety/engine/internal';
import { rootHash } from '../store/PlanRows';
import { MultiMap } from '../support/MultiMap';
import type { ActivePlan } from './FleetView';
import type { Placement } from './Placement';

/** The active plans, by id and by the entities on whose cards they show. */
export class PlanIndex {
  readonly plans = new Map<string, ActivePlan>();
  private readonly refs = new Map<string, string[]>();
  private readonly idsByRef = new MultiMap<string, string>();
  private readonly idsByRoot = new MultiMap<string, string>();
  private readonly unplaced = new Set<string>();

  of(refs: string[]): ActivePlan[] {
    const ids = new Set(refs.flatMap(ref => [...this.idsByRef.get(ref)]));
    return [...ids].flatMap(id => this.plans.get(id) ?? []);
  }

  set(id: string, plan: ActivePlan | undefined): void {
    const old = this.plans.get(id);
    if (old && !plan) this.idsByRoot.delete(rootHash(old.record), id);
    if (plan && !old) this.idsByRoot.add(rootHash(plan.record), id);
    if (plan) this.plans.set(id, plan);
    else this.plans.delete(id);
    this.unplaced.add(id);
  }

  /** Notes plans that may have come to belong to other entities. */
  displace(ids: Iterable<string>): void {
    for (const id of ids) this.unplaced.add(id);
  }

  displaceRoot(hash: string): void {
    this.displace(this.idsByRoot.get(hash));
  }

  *settle(
    placement: Placement,
    onPlaced: (id: string, refs: string[], oldRefs: string[]) => void,
  ): Steps {
    for (const id of this.unplaced) {
      const plan = this.plans.get(id);
      const [refs, oldRefs] = [plan ? placement.allRefsOf(plan) : [], this.refs.get(id) ?? []];
      for (const ref of oldRefs) this.idsByRef.delete(ref, id);
      for (const ref of refs) this.idsByRef.add(ref, id);
      if (plan) this.refs.set(id, refs);
      else this.refs.delete(id);
      this.unplaced.delete(id);
      onPlaced(id, refs, oldRefs);
      yield;
    }
  }
}
