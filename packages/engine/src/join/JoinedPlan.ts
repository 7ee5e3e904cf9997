import { type CloudType, isDatabaseType } from '../cloud/CloudType';
import { providedHandles } from '../cloud/handles';
import type { TypeTable } from '../cloud/TypeTable';
import { type Fate, fateOf } from '../databases/Assessment';
import { objectStore } from '../databases/cnpg/kinds';
import { objectHandle } from '../databases/volumes';
import type { ClusterView } from '../kubernetes/ClusterView';
import type { Sighting } from '../kubernetes/Kind';
import { kindOf } from '../kubernetes/kinds';
import type { Plan, PlanChange, PlanPart, Resource, ResourceState } from '../plans/Plan';
import { indexBy, present, uniqueBy } from '../support/collections';
import { code } from '../support/wording';
import { compareOutcomes } from '../verdicts';
import { type Cascade, cascadeFrom, contentsOfObject } from './cascade';
import { clusterCascade, nameOfRelated, releaseContents } from './containers';
import { type Edit, editsOf } from './edits';
import {
  creditReplica,
  knowObject,
  type KnownDatabase,
  knowResource,
  type Origin,
  shortAddress,
} from './KnownDatabase';
import { locate } from './locate';

/**
 * A change, with what it is about.
 * @public
 */
export interface JoinedChange {
  change: PlanChange;
  part: PlanPart;
  /** Whether the existing resource is destroyed, by a delete or a replace. */
  deletes: boolean;
  type?: CloudType;
  /** The Kubernetes objects that it may mean: live ones, else the one that the plan describes. */
  sightings: Sighting[];
  /** The database that it changes; of several candidates, the one with most to lose. */
  database?: KnownDatabase;
  otherCandidates: KnownDatabase[];
  cascade?: Cascade;
  edits: Edit[];
}

/** What a plan is joined with. */
export interface Surroundings {
  origin: Origin;
  types: TypeTable;
  /** The clusters that the plan may touch. */
  clusters: ClusterView[];
  /** The same, for reads that no verdict rests on. */
  clustersAside: ClusterView[];
  /** Stands in where it is not known which cluster that is. */
  noCluster: ClusterView;
  tool?: 'terraform' | 'tofu' | 'terragrunt';
  /** The root's resources as earlier JSON plans showed them. */
  remembered?: Resource[];
  /** Databases of other roots that depend on a handle. */
  usersElsewhere?(handle: string): KnownDatabase[];
  /** The live object that manages the cloud database with an ARN. */
  managerOf(arn: string): KnownDatabase | undefined;
}

/**
 * A plan joined with the live state: what rules are given.
 * @public
 */
export class JoinedPlan {
  readonly changes: JoinedChange[];
  /** The databases that the plans' prior states hold. */
  readonly inventory: KnownDatabase[];
  private readonly doomed = new Map<string, string>();
  private readonly changesByType: Map<string, JoinedChange[]>;
  private readonly rememberedByAddress: Map<string, Resource>;
  private readonly listed = new Map<PlanPart, Map<string, KnownDatabase>>();
  private readonly deletedIds = new Set<string>();
  private usersByHandle?: Map<string, KnownDatabase[]>;

  constructor(
    readonly plan: Plan,
    readonly surroundings: Surroundings,
  ) {
    this.rememberedByAddress = new Map(surroundings.remembered?.map(one => [one.address, one]));
    this.inventory = plan.parts.flatMap(part => this.listInventory(part));
    this.changes = plan.parts.flatMap(part => part.changes.map(change => this.join(change, part)));
    this.changesByType = indexBy(this.changes, ({ change }) => [change.type]);
    for (const joined of this.changes) {
      if (joined.deletes && joined.database) this.deletedIds.add(joined.database.id);
      if (joined.deletes && !joined.part.errored) this.doom(joined);
    }
  }

  /** What a deletion by this change does to a database, given all else that the plan deletes. */
  fateOf(database: KnownDatabase, joined: JoinedChange, guard?: string): Fate {
    const fate = fateOf(database.deletion, this.doomed);
    const block = blockOf(joined) ?? guard;
    return block && fate.outcome !== 'kept' ? { outcome: 'blocked', survives: block } : fate;
  }

  /** Whether the plan has a change of its own that deletes this database. */
  deletesDirectly(database: KnownDatabase): boolean {
    return this.deletedIds.has(database.id);
  }

  isDoomed(handle: string | undefined): boolean {
    return handle !== undefined && this.doomed.has(handle);
  }

  changesOfType(type: string): JoinedChange[] {
    return this.changesByType.get(type) ?? [];
  }

  /** The resources that exist beside a part's changes, or nothing where they cannot be seen. */
  resourcesOf(part: PlanPart): Resource[] | undefined {
    return part.inventory ?? this.surroundings.remembered;
  }

  /** The databases in the plan and its roots that depend on a handle, or serve `database:NAME`. */
  plannedUsersOf(handle: string): KnownDatabase[] {
    this.usersByHandle ??= indexBy(
      uniqueBy(
        [
          ...this.inventory,
          ...present(this.changes.map(one => (one.change.before ? one.database : undefined))),
          ...this.rememberedDatabases(),
        ],
        ({ id }) => id,
      ),
      ({ uses, parent, name }) =>
        present([...uses, parent && `database:${parent}`, `named:${name}`]),
    );
    return this.usersByHandle.get(handle) ?? [];
  }

  /** The databases that depend on a handle, wherever they were seen. */
  usersOf(handle: string): KnownDatabase[] {
    const live = this.surroundings.clusters.flatMap(cluster =>
      cluster
        .find(handle)
        .flatMap(object =>
          objectStore.is(object)
            ? cluster.find(`store:${object.namespace}/${object.name}`)
            : object,
        )
        .map(object => knowObject({ object, cluster, seen: 'live' })),
    );
    const elsewhere = this.surroundings.usersElsewhere?.(handle) ?? [];
    return uniqueBy(
      [...present(live), ...this.plannedUsersOf(handle), ...elsewhere],
      ({ id }) => id,
    );
  }

  private rememberedDatabases(): KnownDatabase[] {
    if (this.plan.parts.every(part => part.inventory)) return [];
    return (this.surroundings.remembered ?? []).flatMap(resource =>
      this.know(resource, this.plan.parts[0]),
    );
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
  private know(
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
      .sort((one, other) =>
        compareOutcomes(fateOf(one.deletion).outcome, fateOf(other.deletion).outcome),
      );
  }

  private listInventory(part: PlanPart): KnownDatabase[] {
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

  /** Text and streams hide what a resource is; the root's last JSON plan may tell. */
  private identify(change: PlanChange): ResourceState | undefined {
    const state = change.before ?? (change.action === 'create' ? change.after : undefined);
    const earlier = this.rememberedByAddress.get(change.movedFrom ?? change.address)?.state;
    if (state?.complete || !earlier || change.deposed || change.action === 'create') return state;
    if (earlier.object) {
      const { group, kind, namespace, name } = earlier.object;
      const isSame = !state?.object?.name || state.object.name === name;
      return isSame
        ? { complete: false, object: { ...state?.object, group, kind, namespace, name } }
        : state;
    }
    // Only names carry over: a setting may have changed since.
    const type = this.surroundings.types.get(change.type);
    const naming = [
      'arn',
      'id',
      'project',
      'engine',
      type?.name ?? '',
      (isDatabaseType(type) && type.parent) || '',
    ];
    const isSame = !state?.values?.id || state.values.id === earlier.values?.id;
    const names = Object.entries(earlier.values ?? {}).filter(([path]) => naming.includes(path));
    return isSame
      ? {
          complete: false,
          tagDigests: earlier.tagDigests,
          values: { ...Object.fromEntries(names), ...state?.values },
        }
      : state;
  }

  private join(change: PlanChange, part: PlanPart): JoinedChange {
    const type = this.surroundings.types.get(change.type);
    const deletes =
      (change.action === 'delete' || change.action === 'replace') &&
      !change.before?.values?.apply_only;
    const state = this.identify(change);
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
      edits: editsOf(change, type),
    };
    return deletes && !database ? { ...joined, cascade: this.cascadeOf(joined) } : joined;
  }

  private cascadeOf({ change, type, sightings }: JoinedChange): Cascade | undefined {
    const values = change.before?.values ?? {};
    const { clusters, noCluster } = this.surroundings;
    if (type?.role === 'kubernetes-cluster')
      return clusterCascade(nameOfRelated(type, values), clusters);
    if (type?.role === 'helm-release') {
      return cascadeFrom(
        releaseContents(
          values,
          nameOfRelated(type, values),
          clusters.length ? clusters : [noCluster],
        ),
      );
    }
    const known = sightings.filter(({ object }) => object.kind);
    return known.length ? cascadeFrom(known.map(contentsOfObject)) : undefined;
  }

  private doom({ change, type, sightings, database, cascade }: JoinedChange): void {
    const name = code(shortAddress(change.address));
    const values = change.before?.values ?? {};
    // A replaced bucket or key is a new, empty one. A guarded one stays.
    const isGuarded =
      change.protect?.before ||
      values.deletion_policy === 'ABANDON' ||
      values.deletion_policy === 'PREVENT';
    const isHeld = type?.role === 'bucket' && values.force_destroy === false;
    const goes = database && !['kept', 'blocked'].includes(fateOf(database.deletion).outcome);
    const handles = present([
      ...(type && !isGuarded && !isHeld ? providedHandles(type, values) : []),
      ...sightings.map(({ cluster, object }) => objectHandle(cluster, object)),
      goes && `database:${database.name}`,
    ]);
    for (const handle of handles) this.doomed.set(handle, name);
    for (const [handle, what] of cascade?.doomed ?? []) this.doomed.set(handle, what);
  }
}

/** What makes this change fail before it deletes anything. */
export function blockOf({ change, part, type }: JoinedChange): string | undefined {
  const { protect, action } = change;
  if (protect?.before && (action === 'delete' || protect.after)) {
    return 'It has the `protect` option, so Pulumi refuses and the data stays until someone lifts that.';
  }
  if (part.errored)
    return 'The plan ended in an error, such as `prevent_destroy`, so it cannot be applied and the data stays for now.';
  if (isDatabaseType(type)) return undefined;
  const values = change.before?.values;
  if (values?.deletion_protection === true)
    return '`deletion_protection` is on, so the deletion fails and the data stays.';
  return values?.deletion_policy === 'PREVENT'
    ? '`deletion_policy` is `PREVENT`, so the deletion fails and the data stays.'
    : undefined;
}
