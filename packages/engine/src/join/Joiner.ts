import { link } from '../kubernetes/links';
import type { KnownDatabase } from '../model/Assessment';
import { isDatabaseType } from '../model/CloudType';
import type { ClusterView } from '../model/ClusterView';
import { consequenceOf } from '../model/consequence';
import type { Sighting } from '../model/Kind';
import { kindKey } from '../model/KubeObject';
import {
  LEAVES_OBJECT,
  type PlanChange,
  type PlanPart,
  type Resource,
  type ResourceState,
} from '../model/Plan';
import type { Outcome } from '../report';
import { present } from '../support/collections';
import { mapInSteps, type Steps } from '../support/steps';
import { compareOutcomes } from '../verdicts';
import { cascadeOf } from './containers';
import { editsOf } from './edits';
import { handle, type Handled } from './handling';
import { identify } from './identify';
import type { JoinedChange } from './JoinedChange';
import { creditReplica, knowObject, knowResource, type Origin } from './know';
import { isContradicted, locate } from './locate';
import type { Surroundings } from './Surroundings';

/** A replica or an instance never outranks a database that loses data of its own. */
function compareStakes(one: KnownDatabase, other: KnownDatabase): number {
  const stake = ({ role, deletion, mayBePrimary }: KnownDatabase): Outcome => {
    if (role === 'primary') return consequenceOf(deletion).outcome;
    return mayBePrimary && !deletion.kept ? 'blocked' : 'kept';
  };
  return compareOutcomes(stake(one), stake(other));
}

/** Finds out which live objects and databases the resources of a plan are. */
export class Joiner {
  private rememberedByAddress?: Map<string, Resource>;
  private readonly listed = new Map<PlanPart, Map<string, KnownDatabase>>();

  constructor(private readonly surroundings: Surroundings) {}

  private recall(address: string): ResourceState | undefined {
    this.rememberedByAddress ??= new Map(
      this.surroundings.remembered?.()?.map(one => [one.address, one]),
    );
    return this.rememberedByAddress.get(address)?.state;
  }

  private originOf({ unit }: PlanPart): Origin {
    const { origin } = this.surroundings;
    return unit ? { ...origin, scope: `${origin.scope}:${unit}` } : origin;
  }

  private sight(state: ResourceState | undefined, clusters: ClusterView[]): Sighting[] {
    if (!state?.object) return [];
    const { noCluster } = this.surroundings;
    const { object, complete } = state;
    const seen = complete ? 'planned' : 'partial';
    const live = locate(state, clusters);
    const fitting = live.filter(one => !isContradicted(one));
    if (fitting.length) {
      // A dump may show what is in a namespace without the Namespace itself.
      const implied = clusters.filter(
        cluster =>
          kindKey(object) === 'Namespace' &&
          !live.some(one => one.cluster === cluster) &&
          cluster.has(link.namespace(object.name)),
      );
      return [...fitting, ...implied.map((cluster): Sighting => ({ object, cluster, seen }))];
    }
    // It may have been made again since, or be in a cluster that is not read: the worse counts.
    if (live.length) return [...live, { object, cluster: noCluster, seen }];
    // A container may still have contents in any cluster; anything else is in just one.
    const kind = this.surroundings.registry.kindOf(object);
    const isContainer = !kind || kind.contents;
    const places =
      clusters.length === 1 || (isContainer && clusters.length) ? clusters : [noCluster];
    return places.map(cluster => ({ object, cluster, seen }));
  }

  /** The databases that a resource may be, the one with most to lose first. */
  know(
    resource: Resource,
    part: PlanPart,
    sightings = this.sight(resource.state, this.surroundings.clustersAside),
  ): KnownDatabase[] {
    const origin = this.originOf(part);
    const { registry } = this.surroundings;
    const format = registry.formatOf(part, resource.address);
    const cloud = knowResource(resource, origin, registry.type(resource.type), format);
    if (cloud) {
      const manager = cloud.arn ? this.surroundings.managerOf(cloud.arn) : undefined;
      return [manager ? { ...cloud, id: manager.id } : cloud];
    }
    const know = (sighting: Sighting): KnownDatabase | undefined =>
      knowObject(sighting, origin, format.nameOf(resource.address));
    return present(
      sightings.map(sighting => {
        const known = know(sighting);
        if (!known || sighting.seen === 'live' || !sighting.cluster.isKnown) return known;
        // A cluster that lacks the object may be the wrong one, so what it shows cannot reassure.
        const alone = know({ ...sighting, cluster: this.surroundings.noCluster });
        if (!alone || compareStakes(alone, known) >= 0) return known;
        const { deletion, policy, facts, mayBePrimary } = alone;
        return { ...known, deletion, policy, facts, mayBePrimary };
      }),
    )
      .map(known => ({ ...known, resource }))
      .sort(compareStakes);
  }

  /** Comes before the `join` of a cloud resource, which reuses what it finds. */
  *listInventory(part: PlanPart): Steps<KnownDatabase[]> {
    const databases = present(
      yield* mapInSteps(part.inventory ?? [], resource => this.know(resource, part).at(0)),
    );
    const byId = new Map(databases.map(database => [database.id, database]));
    for (const replica of databases.filter(({ role }) => role === 'replica')) {
      const source = byId.get(`${replica.id.slice(0, -replica.name.length)}${replica.parent}`);
      const type = this.surroundings.registry.type(source?.resource?.type ?? '');
      if (source && isDatabaseType(type) && type.promotesReplicas) creditReplica(source, replica);
    }
    this.listed.set(
      part,
      new Map(databases.map(database => [database.resource?.address ?? '', database])),
    );
    return databases;
  }

  join(given: PlanChange, part: PlanPart): JoinedChange {
    const { registry, clusters, clustersAside, tool } = this.surroundings;
    const format = registry.formatOf(part, given.address);
    const type = given.component ? undefined : registry.type(given.type);
    const asked = editsOf(given, type, format, registry);
    const handleIn = (places: ClusterView[]): Handled | undefined =>
      format.handlingOf &&
      handle(given, part, format, {
        sightings: this.sight(given.before, places),
        edits: asked,
        tool: format.tools.find(one => one === tool),
      });
    // A verdict rests on the cluster only where something is, or would have been, deleted.
    const glanced = handleIn(clustersAside);
    const handled = glanced && glanced.handling.action !== 'update' ? handleIn(clusters) : glanced;
    const change = handled?.change ?? given;
    const edits = change === given ? asked : [];
    const objectType = registry.objectType(change.type) ?? undefined;
    const named = change.before?.object ?? objectType?.kind;
    const kind = named && registry.kindOf(named);
    const reinstalls = Boolean(kind?.reinstall) && edits.some(({ role }) => role === 'identity');
    const removes = change.action === 'delete' || change.action === 'replace';
    const deletes = reinstalls || (removes && !change.before?.values?.[LEAVES_OBJECT]);
    const state = identify(change, type, address => this.recall(address));

    // What an update does is in the plan itself; only a deletion's effect is in the cluster.
    const sightings =
      change.action === 'create' && !change.deletedElsewhere
        ? []
        : ((reinstalls ? undefined : handled?.sightings) ??
          this.sight(state, deletes ? clusters : clustersAside));
    const listed = type && !change.deposed ? this.listed.get(part)?.get(change.address) : undefined;
    const resource = {
      address: change.address,
      type: change.type,
      state: state ?? { complete: false },
    };
    const [database, ...otherCandidates] = listed ? [listed] : this.know(resource, part, sightings);
    const joined: JoinedChange = {
      change,
      given,
      handling: handled?.handling,
      part,
      format,
      name: format.nameOf(change.address),
      deletes,
      type,
      objectType,
      kind,
      identity: state,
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
