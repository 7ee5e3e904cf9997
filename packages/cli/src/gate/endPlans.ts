import type { PlanKey, PlanState } from '@database-safety/plugin-database-safety-common';
import type { EndState, Portal } from '../portal/Portal';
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

/** Ends the plans of a file, and never a newer plan that has taken their place. */
export async function* endSubmitted(
  portal: Portal,
  plans: RootPlan[],
  state: EndState,
): AsyncGenerator<Ending> {
  for (const { key, digest } of plans) {
    const { root } = key;
    const { planId } = await portal.gate(key, digest);
    if (planId) yield endOne(portal, root, planId, state);
    else if (!(await portal.pending(key)).items.length) yield { root };
    else yield { root, refusal: 'This file is not the pending plan, which stays pending.' };
  }
}

/** Ends every pending plan that matches. A listing may be cut short, so it is read until empty. */
export async function* endPending(
  portal: Portal,
  filter: Partial<PlanKey>,
  state: EndState,
): AsyncGenerator<Ending> {
  const seen = new Set<string>();
  for (;;) {
    const { items, totalCount } = await portal.pending(filter);
    const fresh = items.filter(({ id }) => !seen.has(id));
    for (const { id, root } of fresh) {
      seen.add(id);
      yield endOne(portal, root, id, state);
    }
    if (!fresh.length || totalCount <= items.length) return;
  }
}
