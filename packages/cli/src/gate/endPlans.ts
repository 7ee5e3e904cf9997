import type { PlanState } from '@database-safety/plugin-database-safety-common';
import type { EndState, PlanFilter, Portal } from '../portal/Portal';
import { PortalError } from '../portal/PortalError';
import type { RootPlan } from './rootPlans';

export interface Ending {
  root: string;
  planId?: string;
  /** Absent where nothing was ended. */
  state?: PlanState;
  /** Why a plan could not be ended as asked. */
  refusal?: string;
}

async function endOne(
  portal: Portal,
  root: string,
  planId: string,
  state: EndState,
): Promise<Ending> {
  try {
    return { root, planId, state: (await portal.end(planId, state)).state };
  } catch (error) {
    if (!(error instanceof PortalError) || error.kind !== 'conflict') throw error;
    return { root, planId, refusal: error.message };
  }
}

/** An expired plan still shows on cards, and closing is what takes it off. */
function listOpen(
  portal: Portal,
  filter: PlanFilter,
  state: EndState,
): ReturnType<Portal['pending']> {
  return portal.pending({ ...filter, includeExpired: state === 'closed' });
}

/** Ends the plans of files, and never a newer plan that has taken their place. */
export async function* endSubmitted(
  portal: Portal,
  plans: RootPlan[],
  state: EndState,
): AsyncGenerator<Ending> {
  for (const { key, digest } of plans) {
    const { root } = key;
    const { planId } = await portal.gate(key, digest);
    const open = planId ? [] : (await listOpen(portal, key, state)).items;
    if (planId) yield endOne(portal, root, planId, state);
    else if (!open.length) yield { root };
    else if (open.some(plan => plan.state !== 'expired'))
      yield { root, refusal: 'This file is not the pending plan, which stays pending.' };
    else for (const { id } of open) yield endOne(portal, root, id, state);
  }
}

/** Ends every open plan that matches. A listing may be cut short, so it is read until empty. */
export async function* endPending(
  portal: Portal,
  filters: PlanFilter[],
  state: EndState,
): AsyncGenerator<Ending> {
  const seen = new Set<string>();
  for (const filter of filters) {
    for (let hasMore = true; hasMore;) {
      const { items, totalCount } = await listOpen(portal, filter, state);
      const fresh = items.filter(({ id }) => !seen.has(id));
      for (const { id, root } of fresh) {
        seen.add(id);
        yield endOne(portal, root, id, state);
      }
      hasMore = fresh.length > 0 && totalCount > items.length;
    }
  }
}
