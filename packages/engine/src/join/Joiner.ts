import { isDatabaseType } from '../cloud/CloudType';
import { fateOf } from '../databases/Assessment';
import type { ClusterView } from '../kubernetes/ClusterView';
import type { Sighting } from '../kubernetes/Kind';
import { kindOf } from '../kubernetes/kinds';
import type { PlanChange, PlanPart, Resource, ResourceState } from '../plans/Plan';
import type { Outcome } from '../report';
import { present } from '../support/collections';
import { compareOutcomes } from '../verdicts';
import { cascadeOf } from './containers';
import { editsOf } from './edits';
import { identify } from './identify';
import type { JoinedChange } from './JoinedChange';
import {
  creditReplica,
  type KnownDatabase,
  knowObject,
  knowResource,
  type Origin,
  shortAddress,
} from './KnownDatabase';
import { locate } from './locate';
import type { Surroundings } from './Surroundings';

/** A replica or an instance never outranks a database that loses data of its own. */
function compareStakes(one: KnownDatabase, other: KnownDatabase): number {
  const stake = ({ role, deletion }: KnownDatabase): Outcome =>
    role === 'primary' ? fateOf(deletion).outcome : 'kept';
  return compareOutcomes(stake(one), stake(other));
}

/** Finds out which live objects and databases the resources of a plan are. */
export class Joiner {
  private readonly rememberedByAddress: Map<string, Resource>;
  private readonly listed = new Map<PlanPart, Map<string, KnownDatabase>>();

  constructor(private readonly surroundings: Surroundings) {
    this.rememberedByAddress = new Map(surroundings.remembered?.map(one => [one.address, one]));
  }

  private originOf({ unit }: PlanPart): Origin {
    const { origin } = this.surroundings;
    return unit ? { ...origin, scope: `${origin.scope}:${unit}` } : origin;
  }

  private sight(state: ResourceState | undefined, clusters: ClusterView[]): Sighting[] {
    if (!state?.object) return [];
    const { noCluster } = this.surroundings;
    const live = locate(state, clusters);
    if (live.length) return live;
    const { object, complete } = state;
    // A container may still have contents in any cluster; anything else is in just one.
    const isContainer = !kindOf(object) || kindOf(object)?.contents;
    const places =
      clusters.length === 1 || (isContainer && clusters.length) ? clusters : [noCluster];
    return places.map(cluster => ({ object, cluster, seen: complete ? 'planned' : 'partial' }));
  }

  /** The databases that a resource may be, the one with most to lose first. */
  know(
    resource: Resource,
    part: PlanPart,
    sightings = this.sight(resource.state, this.surroundings.clustersAside),
  ): KnownDatabase[] {
    const origin = this.originOf(part);
    const cloud = knowResource(resource, origin, this.surroundings.types);
    if (cloud) {
      const manager = cloud.arn ? this.surroundings.managerOf(cloud.arn) : undefined;
      return [manager ? { ...cloud, id: manager.id } : cloud];
    }
    return present(
      sightings.map(sighting => knowObject(sighting, origin, shortAddress(resource.address))),
    )
      .map(known => ({ ...known, resource }))
      .sort(compareStakes);
  }

  /** Comes before `join`, which reuses what it finds. */
  listInventory(part: PlanPart): KnownDatabase[] {
    const databases = (part.inventory ?? []).flatMap(resource =>
      this.know(resource, part).slice(0, 1),
    );
    const byId = new Map(databases.map(database => [database.id, database]));
    for (const replica of databases.filter(({ role }) => role === 'replica')) {
      const source = byId.get(`${replica.id.slice(0, -replica.name.length)}${replica.parent}`);
      const type = this.surroundings.types.get(source?.resource?.type ?? '');
      if (source && isDatabaseType(type) && type.promotesReplicas) creditReplica(source, replica);
    }
    this.listed.set(
      part,
      new Map(databases.map(database => [database.resource?.address ?? '', database])),
    );
    return databases;
  }

  join(change: PlanChange, part: PlanPart): JoinedChange {
    const type = change.component ? undefined : this.surroundings.types.get(change.type);
    const edits = editsOf(change, type);
    const isContainer = change.before?.object && kindOf(change.before.object)?.contents;
    const reinstalls = Boolean(isContainer) && edits.some(({ role }) => role === 'identity');
    const removes = change.action === 'delete' || change.action === 'replace';
    const deletes = reinstalls || (removes && !change.before?.values?.apply_only);
    const earlier = this.rememberedByAddress.get(change.movedFrom ?? change.address);
    const state = identify(change, type, earlier?.state);
    const { clusters, clustersAside } = this.surroundings;
    // What an update does is in the plan itself; only a deletion's effect is in the cluster.
    const sightings =
      change.action === 'create' && !change.deletedElsewhere
        ? []
        : this.sight(state, deletes ? clusters : clustersAside);
    const listed = type && !change.deposed ? this.listed.get(part)?.get(change.address) : undefined;
    const resource = {
      address: change.address,
      type: change.type,
      state: state ?? { complete: false },
    };
    const [database, ...otherCandidates] = listed ? [listed] : this.know(resource, part, sightings);
    const joined: JoinedChange = {
      change,
      part,
      deletes,
      type,
      sightings,
      database,
      otherCandidates,
      edits,
    };
    return deletes && !database
      ? { ...joined, cascade: cascadeOf(joined, this.surroundings) }
      : joined;
  }
}
