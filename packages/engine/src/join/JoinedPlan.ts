import type { KnownDatabase } from '../model/Assessment';
import type { ClusterView } from '../model/ClusterView';
import { type Consequence, consequenceOf, type Doomed } from '../model/consequence';
import type { Plan, PlanChange, PlanPart, Resource } from '../model/Plan';
import { indexBy, present, uniqueBy } from '../support/collections';
import { finish, mapInSteps, type Steps } from '../support/steps';
import { doomedBy } from './doomed';
import { blockOf, type JoinedChange } from './JoinedChange';
import { Joiner } from './Joiner';
import { knowObject } from './know';
import { handleOf, Roads } from './Roads';
import type { Surroundings } from './Surroundings';

/** A plan joined with the live state: what rules are given. */
export class JoinedPlan {
  static *of(plan: Plan, surroundings: Surroundings): Steps<JoinedPlan> {
    const joinedPlan = new JoinedPlan(plan, surroundings);
    yield* joinedPlan.join();
    return joinedPlan;
  }

  readonly changes: JoinedChange[] = [];
  readonly doomed = new Map<string, string>();
  private changesByType = new Map<string, JoinedChange[]>();
  private changesByDatabase = new Map<string, JoinedChange[]>();
  private readonly joiner: Joiner;
  private readonly deletedIds = new Set<string>();
  private listed?: KnownDatabase[];
  private allRoads?: Roads;
  private usersByHandle?: Map<string, KnownDatabase[]>;

  private constructor(
    readonly plan: Plan,
    readonly surroundings: Surroundings,
  ) {
    this.joiner = new Joiner(surroundings);
  }

  /** The databases that the plans' prior states hold. */
  *inventory(): Steps<KnownDatabase[]> {
    if (this.listed) return this.listed;
    const ofParts: KnownDatabase[][] = [];
    for (const part of this.plan.parts) ofParts.push(yield* this.joiner.listInventory(part));
    return (this.listed = ofParts.flat());
  }

  /** What a deletion by this change does to a database, given all else that the plan deletes. */
  consequenceOf(
    database: KnownDatabase,
    joined: JoinedChange,
    guard?: string,
    alsoDoomed?: Doomed,
  ): Consequence {
    const doomed: Doomed = {
      has: handle => this.doomed.has(handle) || Boolean(alsoDoomed?.has(handle)),
      get: handle => alsoDoomed?.get(handle) ?? this.doomed.get(handle),
    };
    const isReplaced = joined.change.action === 'replace';
    const copies = database.deletion.copies.filter(copy => !(isReplaced && copy.endsOnReplace));
    const consequence = consequenceOf({ ...database.deletion, copies }, doomed);
    const block = blockOf(joined) ?? guard;
    return block && consequence.outcome !== 'kept'
      ? { outcome: 'blocked', survives: block }
      : consequence;
  }

  /** How its deletions reach each object. */
  get roads(): Roads {
    if (this.allRoads) return this.allRoads;
    const { admission } = this.surroundings.registry;
    const hops = this.changes
      .filter(({ deletes }) => deletes)
      .flatMap(({ sightings, cascade }) => [
        ...sightings.map(to => ({ to, isNamed: true })),
        ...(cascade?.hops ?? []),
      ]);
    const weakened = this.changes
      .filter(joined => admission?.isWeakenedBy(joined))
      .flatMap(({ sightings }) => sightings.map(handleOf));
    return (this.allRoads = new Roads(hops, { deleted: this.doomed, weakened: new Set(weakened) }));
  }

  /** Where a container's contents are looked for. */
  get places(): ClusterView[] {
    const { clusters, noCluster } = this.surroundings;
    return clusters.length ? clusters : [noCluster];
  }

  /** Whether the plan has a change of its own that deletes this database. */
  deletesDirectly(database: KnownDatabase): boolean {
    return this.deletedIds.has(database.id);
  }

  isDoomed(handle: string | undefined): boolean {
    return handle !== undefined && this.doomed.has(handle);
  }

  changesOf(database: KnownDatabase): JoinedChange[] {
    return this.changesByDatabase.get(database.id) ?? [];
  }

  changesOfType(type: string): JoinedChange[] {
    return this.changesByType.get(type) ?? [];
  }

  /** The resources that exist beside a part's changes, or nothing where they cannot be seen. */
  resourcesOf(part: PlanPart): Resource[] | undefined {
    return part.inventory ?? this.surroundings.remembered?.();
  }

  /** The databases in the plan and its roots that depend on a handle. */
  plannedUsersOf(handle: string): KnownDatabase[] {
    this.usersByHandle ??= indexBy(
      uniqueBy(
        [
          ...finish(this.inventory()),
          ...present(this.changes.map(one => (one.change.before ? one.database : undefined))),
          ...this.rememberedDatabases(),
        ],
        ({ id }) => id,
      ),
      ({ uses }) => uses,
    );
    return this.usersByHandle.get(handle) ?? [];
  }

  /** The databases that depend on a handle, wherever they were seen. */
  usersOf(handle: string): KnownDatabase[] {
    const live = this.surroundings.clusters.flatMap(cluster =>
      cluster
        .find(handle)
        .flatMap(object => {
          const users = cluster.registry.kindOf(object)?.usersLink?.(object);
          return users ? cluster.find(users) : object;
        })
        .map(object => knowObject({ object, cluster, seen: 'live' })),
    );
    const elsewhere = this.surroundings.usersElsewhere?.(handle) ?? [];
    return uniqueBy(
      [...present(live), ...this.plannedUsersOf(handle), ...elsewhere],
      ({ id }) => id,
    );
  }

  private *join(): Steps {
    const { parts } = this.plan;
    const needsInventory = ({ action, type }: PlanChange): boolean =>
      action === 'delete' || action === 'replace' || Boolean(this.surroundings.registry.type(type));
    if (parts.some(({ changes }) => changes.some(needsInventory))) yield* this.inventory();
    for (const part of parts)
      yield* mapInSteps(part.changes, change => this.changes.push(this.joiner.join(change, part)));
    this.changesByType = indexBy(this.changes, ({ change }) => [change.type]);
    this.changesByDatabase = indexBy(this.changes, ({ database }) => present([database?.id]));
    for (const joined of this.changes) {
      if (joined.deletes && joined.database) this.deletedIds.add(joined.database.id);
      if (!joined.deletes || joined.part.errored) continue;
      for (const [handle, name] of doomedBy(joined)) this.doomed.set(handle, name);
      yield;
    }
  }

  private rememberedDatabases(): KnownDatabase[] {
    if (this.plan.parts.every(part => part.inventory)) return [];
    return (this.surroundings.remembered?.() ?? []).flatMap(resource =>
      this.joiner.know(resource, this.plan.parts[0]),
    );
  }
}
