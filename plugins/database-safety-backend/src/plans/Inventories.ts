import type { KnownDatabase, Plan } from '@database-safety/engine/internal';
import type { FleetView } from '../fleet/FleetView';
import { gravestoneOf } from '../fleet/gravestone';
import { rootProblem } from '../fleet/judging';
import { isSameState } from '../fleet/Roots';
import type { RootKey, Settings } from '../settings';
import { rootHash } from '../store/PlanRows';
import type { Fact, PlanRecord, RootRecord } from '../store/records';
import type { Store, Writers } from '../store/Store';
import { MultiMap } from '../support/MultiMap';
import { inSlices } from '../support/pacing';
import { rootAfterApply, rootAfterUpload, type RootChange, withoutProposalsOf } from './inventory';
import type { StoredPlan } from './removals';
import { identityOf } from './resourceIdentity';
import { SHARED_ROOT_WARNING } from './sharedRoots';

function identitiesOf(databases: KnownDatabase[]): Set<string> {
  return new Set(databases.flatMap(({ resource }) => (resource ? identityOf(resource) : [])));
}

function factOf(body: RootRecord): Fact {
  return { collection: 'root', key: rootHash(body), body };
}

/** Notes on each resource which database it is. One that cannot be judged keeps its last note. */
function withDatabases(root: RootRecord, databases: KnownDatabase[]): RootRecord {
  const notes = new Map(
    databases.map(({ resource, id, name, kind }) => [resource, { id, name, kind }]),
  );
  const resources = root.resources.map(one => ({
    ...one,
    database: notes.get(one) ?? one.database,
  }));
  return { ...root, resources };
}

/** Keeps what each root's state holds in step with its plans. */
export class Inventories {
  constructor(
    private readonly store: Store,
    private readonly settings: Settings,
  ) {}

  async report(stored: StoredPlan, fleet: FleetView, writers: Writers): Promise<void> {
    const known = await writers.facts.get('root', rootHash(stored.record));
    // Nothing known makes way for a new root, and the plan itself is still judged and gated.
    if (!known && fleet.records.roots.size >= this.settings.limits.roots) return;
    const change = rootAfterUpload(
      known,
      stored,
      identitiesOf(fleet.databasesOfRoot(stored.record)),
    );
    if (change) await this.write(known, change, fleet, writers);
  }

  async apply(
    root: RootRecord,
    stored: StoredPlan,
    fleet: FleetView,
    writers: Writers,
  ): Promise<void> {
    await this.write(root, rootAfterApply(root, stored), fleet, writers);
  }

  async abandon(root: RootRecord, { ref }: PlanRecord, { facts }: Writers): Promise<void> {
    if (root.resources.some(({ proposed }) => proposed?.ref === ref))
      await facts.put([factOf({ ...root, resources: withoutProposalsOf(ref, root.resources) })]);
  }

  /** What whoever uploads a plan should know of its root. */
  async warningsOf(key: RootKey, { parts }: Plan): Promise<string[] | undefined> {
    const root = await this.store.facts.get('root', rootHash(key));
    if (root) return root.isShared ? [SHARED_ROOT_WARNING] : undefined;
    if (!parts.some(part => part.inventory)) return undefined;
    return [
      `This root's databases are not listed: it was retired, or the limit of ${this.settings.limits.roots} roots is reached. Retire unused roots, or raise \`databaseSafety.limits.roots\`.`,
    ];
  }

  private async write(
    known: RootRecord | undefined,
    change: RootChange,
    fleet: FleetView,
    writers: Writers,
  ): Promise<void> {
    const { root } = change;
    // Most uploads leave the state as it was, and judging a large root holds up the process.
    if (await inSlices(isSameState(known, root))) return writers.facts.put([factOf(root)]);
    const databases = await inSlices(fleet.databasesIn(root));
    // A database that is listed again must not show as deleted when it next leaves unharmed.
    const revived = databases
      .filter(({ id }) => fleet.databases.entry(id)?.rank === 'deleted')
      .map(({ id }): Fact => ({ collection: 'deleted', key: id }));
    const departures = await this.departures(
      change,
      new Set(databases.map(({ id }) => id)),
      fleet,
      writers,
    );
    return writers.facts.put([factOf(withDatabases(root, databases)), ...revived, ...departures]);
  }

  /** Marks as deleted the databases that leave a root, unless they live on or have moved to another. */
  private async departures(
    { root, dropped }: RootChange,
    staying: ReadonlySet<string>,
    fleet: FleetView,
    { facts }: Writers,
  ): Promise<Fact[]> {
    const fates = new Map(dropped.map(one => [identityOf(one), one.proposed?.fate]));
    const written: Fact[] = [];
    const outdated = new MultiMap<RootRecord, string>();
    for (const { id, resource } of fleet.databasesOfRoot(root)) {
      const identity = resource && identityOf(resource);
      const entry = fleet.databases.entry(id);
      if (!identity || !fates.has(identity) || staying.has(id) || entry?.rank !== 'root') continue;
      const others = fleet.rootsHolding(id).filter(one => rootHash(one) !== rootHash(root));
      const silent = others.filter(one => rootProblem(one, this.settings));
      const livesOn = silent.length < others.length || entry.database.ifDeleted === 'kept';
      const isDeleted = (fates.get(identity) ?? (livesOn ? 'kept' : 'deleted')) === 'deleted';
      if (isDeleted) written.push(gravestoneOf(entry, 'It is no longer in the state of its root'));
      // What a former root remembers would bring it back.
      for (const other of isDeleted ? others : silent) outdated.add(other, id);
    }
    for (const other of outdated.keys()) {
      const gone = identitiesOf(
        fleet.databasesOfRoot(other).filter(({ id }) => outdated.get(other).has(id)),
      );
      const stored = await facts.get('root', rootHash(other));
      if (stored)
        written.push(
          factOf({
            ...stored,
            resources: stored.resources.filter(one => !gone.has(identityOf(one))),
          }),
        );
    }
    return written;
  }
}
