import { clusterOfClaim } from '../databases/cnpg/cluster';
import { objectHandle } from '../databases/volumes';
import type { Contents, Sighting } from '../kubernetes/Kind';
import { kindOf } from '../kubernetes/kinds';
import { isCustomGroup, type KubeObject } from '../kubernetes/KubeObject';
import { link } from '../kubernetes/links';
import { isComposed, reduceManifest } from '../kubernetes/reduceObject';
import { looksLikeDatabase } from '../support/databaseWords';
import { code } from '../support/wording';
import { deletionOfClaim } from './claims';
import { type KnownDatabase, knowObject } from './KnownDatabase';

/** A database that goes because something else is deleted. */
export interface Victim {
  database: KnownDatabase;
  /** Set where only this claim of the database goes. */
  claim?: string;
  /** Why it may stay after all. */
  doubt?: string;
  /** What holds the deletion up. */
  guard?: string;
}

export interface Cascade {
  victims: Victim[];
  /** Why there may be more. */
  unseen?: string;
  /** The handle of everything that goes, with its name. */
  doomed: Map<string, string>;
}

/** What an object of a kind that we do not read owns, or stands for as a Crossplane claim. */
function ownedBy({ object, cluster }: Sighting): Contents {
  const isWithin = (other: KubeObject): boolean =>
    !object.namespace || other.namespace === object.namespace;
  const composed = isComposed(object);
  // Labels name a claim but not its kind. A claim shares its API group with its composite.
  const isOurs = (other: KubeObject): boolean =>
    composed || Boolean(other.owners?.some(({ group }) => group === object.group));
  const objects = [
    ...cluster.find(link.owner(object)).filter(isWithin),
    ...cluster.find(link.claim(object.namespace, object.name)).filter(isOurs),
    ...cluster.find(link.composite(object.name)).filter(other => isWithin(other) && isOurs(other)),
  ];
  const isUnread =
    !objects.length && isCustomGroup(object.group) && looksLikeDatabase(object.group, object.kind);
  const blindSpot =
    composed && !objects.length ? cluster.blindSpot(object.namespace || undefined) : undefined;
  return {
    objects: objects.map(owned => ({ object: owned, cluster, seen: 'live' })),
    unseen: isUnread
      ? `${code(object.kind)} ${code(object.name)} looks like a database, of a kind that is not read`
      : blindSpot,
  };
}

export function contentsOfObject(sighting: Sighting): Contents {
  const kind = kindOf(sighting.object);
  if (!kind) return ownedBy(sighting);
  if (!kind.contents) return { objects: [] };
  return sighting.object.name
    ? kind.contents(kind.bodyOf(sighting.object), sighting)
    : { objects: [], unseen: 'this input does not show its name' };
}

/** A claim known only by reference can still be told by its name. */
function withBody(member: Contents['objects'][number]): Contents['objects'][number] {
  if (member.seen === 'live' || member.object.body) return member;
  const { group, kind, namespace, name } = member.object;
  const object = reduceManifest({
    apiVersion: group ? `${group}/v1` : 'v1',
    kind,
    metadata: { namespace, name },
  });
  return { ...member, object: object ?? member.object };
}

/** Follows a deletion down to the databases that it reaches. */
export function cascadeFrom(contents: Contents[]): Cascade {
  const cascade: Cascade = {
    victims: [],
    doomed: new Map(),
    unseen: contents.find(one => one.unseen)?.unseen,
  };
  const queue = contents.flatMap(one => one.objects);
  const claimed: { member: Contents['objects'][number]; owner: Sighting }[] = [];
  for (const member of queue) {
    const { object, cluster, seen, doubt, guard } = withBody(member);
    const handle = objectHandle(cluster, object);
    if (cascade.doomed.has(handle)) continue;
    cascade.doomed.set(handle, `${object.kind} ${code(object.name)}`);
    const database = knowObject({ object, cluster, seen });
    if (database) {
      cascade.victims.push({ database, doubt, guard });
      continue;
    }
    // The claims of a Cluster that is gone, or not visible, still hold its data.
    const owner = clusterOfClaim({ object, cluster, seen });
    if (owner?.seen === 'partial') queue.push({ ...owner, doubt, guard });
    else if (owner) claimed.push({ member, owner });
    const inner = contentsOfObject({ object, cluster, seen });
    cascade.unseen ??= inner.unseen;
    for (const next of inner.objects)
      queue.push({ ...next, doubt: next.doubt ?? doubt, guard: next.guard ?? guard });
  }
  for (const { member, owner } of claimed) {
    const database = cascade.doomed.has(objectHandle(owner.cluster, owner.object))
      ? undefined
      : knowObject(owner);
    if (!database) continue;
    const { doubt, guard, object } = member;
    const deletion = deletionOfClaim(database, member);
    cascade.victims.push({ database: { ...database, deletion }, claim: object.name, doubt, guard });
  }
  cascade.victims = cascade.victims.filter(
    ({ database }) => !cascade.doomed.has(database.partOf ?? ''),
  );
  return cascade;
}
