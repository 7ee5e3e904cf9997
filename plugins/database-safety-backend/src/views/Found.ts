import { type RestrictedPlan, Restriction } from '../access/restrict';
import type { Viewer } from '../access/Viewer';
import type { FleetView } from '../fleet/FleetView';
import type { JudgedPlan } from '../fleet/JudgedPlan';
import { inSlices } from '../support/pacing';

/** A plan whole, and as one viewer may see it. */
export interface Found {
  fleet: FleetView;
  plan: JudgedPlan;
  shown: RestrictedPlan;
}

export async function restrict(
  fleet: FleetView,
  plan: JudgedPlan,
  viewer: Viewer,
): Promise<RestrictedPlan | undefined> {
  const restriction = new Restriction(fleet, viewer);
  await viewer.learnInSteps(restriction.refsOfPlan(plan));
  return inSlices(restriction.planInSteps(plan));
}
