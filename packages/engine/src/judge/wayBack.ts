import { builtInRegistry } from '../builtIn';
import { knowObject } from '../join/know';
import { Reads } from '../kubernetes/Reads';
import type { KnownDatabase } from '../model/Assessment';
import type { ClusterView } from '../model/ClusterView';
import type { Recovery, WayBack } from '../model/Recovery';
import { findWayBack, type WayBackOptions } from '../restore/findWayBack';
import { isGoneOrGoing, presenceOf } from '../restore/presence';
import { record } from '../restore/record';
import { uniqueBy } from '../support/collections';
import { type CheckOptions, liveStateOf } from './check';
import { Judge } from './Judge';

/** What a restore needs to know of a database, as plain JSON to keep for after its loss. */
export function recoveryOf(known: KnownDatabase): Recovery {
  return record(known, builtInRegistry);
}

/** How to bring that database back. */
export function wayBack(recovery: Recovery, options: WayBackOptions): WayBack {
  return findWayBack(recovery, options, builtInRegistry);
}

/** Whether a cluster shows that the recorded database is gone, replaced or being deleted. */
export function isLost({ object }: Recovery, cluster: ClusterView): boolean {
  return Boolean(object && isGoneOrGoing(presenceOf(cluster, object)));
}

export function viewOf(cluster: CheckOptions['clusters'][number], now: string): ClusterView {
  return liveStateOf([cluster]).view(cluster.status.name, now, new Reads());
}

/** Those of the clusters, and those that exist before the plans. */
export function databasesIn(options: CheckOptions): KnownDatabase[] {
  const { plans, clusters, now } = options;
  const live = liveStateOf(clusters);
  const judge = new Judge(live, options);
  const ofClusters = live
    .views(now, new Reads())
    .flatMap(cluster =>
      [...live.objects(cluster.status.name)].flatMap(
        object => knowObject({ object, cluster, seen: 'live' }) ?? [],
      ),
    );
  const ofPlans = plans.flatMap(({ name, plan }) => {
    const scope = { source: name, plannedAt: plan.parts[0]?.plannedAt };
    const { inventory, touched } = judge.plan(plan, scope, now);
    return [...inventory, ...touched];
  });
  return uniqueBy([...ofClusters, ...ofPlans], ({ id }) => id);
}
