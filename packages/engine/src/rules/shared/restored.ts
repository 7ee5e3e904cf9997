import { lastSegment } from '../../cloud/references';
import type { JoinedPlan } from '../../join/JoinedPlan';
import { knowObject } from '../../join/know';
import type { KnownDatabase } from '../../model/Assessment';
import { objectHandle, restoreHandle } from '../../model/handles';
import { textOf } from '../../model/values';
import { indexBy, present, uniqueBy } from '../../support/collections';
import { code, moment, sentences } from '../../support/wording';
import type { FindingDraft } from '../Rule';

const MOST_NAMED = 3;

interface PlanIndex {
  created: Set<KnownDatabase>;
  createdByUse: Map<string, KnownDatabase[]>;
  /** The snapshots that it changes, by their database's name. A prior state keeps none. */
  snapshots: Map<string, { of: string; name: string }[]>;
}

const indexes = new WeakMap<JoinedPlan, PlanIndex>();

function indexOf(plan: JoinedPlan): PlanIndex {
  let index = indexes.get(plan);
  if (index) return index;
  const { noCluster: cluster, origin } = plan.surroundings;
  const created = plan.changes.flatMap(({ change: { action, after }, database }) => {
    if (action !== 'create') return [];
    const object = after?.object;
    return database ?? (object && knowObject({ object, cluster, seen: 'planned' }, origin)) ?? [];
  });
  const snapshots = plan.changes.flatMap(({ type, change: { before, after } }) => {
    if (type?.role !== 'backup') return [];
    const { values = {} } = before ?? after ?? {};
    const [name, of] = [textOf(values, type.name), textOf(values, type.attributes?.[0])];
    return name && of ? { of: lastSegment(of), name } : [];
  });
  index = {
    created: new Set(created),
    createdByUse: indexBy(created, ({ uses }) => uses),
    snapshots: indexBy(snapshots, ({ of }) => [of]),
  };
  indexes.set(plan, index);
  return index;
}

/** No verdict rests on these, so they are read aside, and in every cluster: a restore can move. */
function usersIn(plan: JoinedPlan): (handle: string) => KnownDatabase[] {
  const clusters = plan.surroundings.noCluster.aside().neighbours();
  return handle => [
    ...clusters.flatMap(cluster =>
      present(cluster.find(handle).map(object => knowObject({ object, cluster, seen: 'live' }))),
    ),
    ...plan.plannedUsersOf(handle),
    ...(indexOf(plan).createdByUse.get(handle) ?? []),
  ];
}

/** An identifier names one database only within an account and a region. */
function mayBeBeside(one: KnownDatabase, other: KnownDatabase): boolean {
  const [here, there] = [one, other].map(({ arn }) => arn?.split(':').slice(0, 5).join());
  const isSameEngine = !one.engine || !other.engine || one.engine === other.engine;
  return isSameEngine && (!here || !there || here === there);
}

function restoredFrom(database: KnownDatabase, plan: JoinedPlan): KnownDatabase[] {
  const { sighting, identifier = database.name } = database;
  const kind = sighting?.cluster.registry.kindOf(sighting.object);
  const usersOf = usersIn(plan);
  if (sighting && kind?.successorsOf) {
    const aside = { ...sighting, cluster: sighting.cluster.aside() };
    return kind.successorsOf(kind.bodyOf(sighting.object), aside, usersOf);
  }
  if (database.instances ?? database.isVolume) return [];
  const final = database.deletion.copies.find(copy => copy.kind === 'final-snapshot')?.name;
  const named = [
    identifier,
    ...(indexOf(plan).snapshots.get(identifier) ?? []).map(one => one.name),
  ];
  return [
    ...named.flatMap(name => usersOf(restoreHandle(name))),
    // One that exists has started from the final snapshot of an earlier database of this name.
    ...(final ? (indexOf(plan).createdByUse.get(restoreHandle(final)) ?? []) : []),
  ].filter(other => mayBeBeside(database, other));
}

function isDeleted(successor: KnownDatabase, plan: JoinedPlan): boolean {
  const { sighting } = successor;
  return (
    plan.deletesDirectly(successor) ||
    plan.isDoomed(sighting && objectHandle(sighting.cluster, sighting.object))
  );
}

function describe(successor: KnownDatabase, plan: JoinedPlan): string {
  const { name, hasBackup, lastBackup } = successor;
  const subject = `${code(name)}, which was restored from it,`;
  if (isDeleted(successor, plan)) return `${subject} is deleted too.`;
  if (hasBackup === false) return `${subject} has no backup of its own yet.`;
  if (lastBackup) return `${subject} has a backup of its own, from ${moment(lastBackup)}.`;
  return hasBackup
    ? `${subject} has backups turned on, but none is visible.`
    : `Whether ${subject} has a backup of its own cannot be seen.`;
}

/** Adds to the finding of a deletion how the databases stand that were restored from this one. */
export function withSuccessors(finding: FindingDraft, plan: JoinedPlan): FindingDraft {
  const { database, verdict, subject } = finding;
  if (!database || verdict !== 'destructive' || subject !== 'database') return finding;
  const born = database.sighting?.object.createdAt ?? '';
  const found = restoredFrom(database, plan)
    .filter(({ id, role }) => id !== database.id && role === 'primary')
    .filter(({ sighting }) => (sighting?.object.createdAt ?? born) >= born);
  if (!found.length) return finding;
  const { created } = indexOf(plan);
  const successors = uniqueBy(
    found.filter(one => !created.has(one)),
    ({ id }) => id,
  )
    .sort((one, other) => Number(Boolean(one.lastBackup)) - Number(Boolean(other.lastBackup)))
    .slice(0, MOST_NAMED);
  const backUp = successors
    .filter(one => one.hasBackup === false && !isDeleted(one, plan))
    .map(({ name, noBackup }) => ({
      ...noBackup?.remedy.steps[0],
      text: `First give ${code(name)} a backup of its own, and wait for it to complete.`,
    }));
  return {
    ...finding,
    survives: sentences(
      finding.survives,
      ...successors.map(one => describe(one, plan)),
      // It has no owners yet, so nothing says who may know its name.
      found.some(one => created.has(one)) &&
        'This plan also creates a database from it, which starts with no backup of its own.',
    ),
    mentions: [...(finding.mentions ?? []), ...successors],
    remedy: { ...finding.remedy, steps: [...backUp, ...finding.remedy.steps] },
  };
}
