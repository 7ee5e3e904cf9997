import { reduceManifest } from '../kubernetes/reduceObject';
import { CLAIM } from '../kubernetes/volumes';
import type { Hop } from '../model/Admission';
import type { KnownDatabase } from '../model/Assessment';
import { objectHandle } from '../model/handles';
import type { Contents, Member, Sighting } from '../model/Kind';
import { apiVersionOf, kindKey, type KubeObject } from '../model/KubeObject';
import { present, uniqueBy } from '../support/collections';
import { code } from '../support/wording';
import { knowObject, type Origin, ownerOfClaim } from './know';

/** A database that goes because something else is deleted. */
export interface Victim {
  database: KnownDatabase;
  /** The object whose deletion does the harm: the database's own, or its claim. */
  taken?: Sighting;
  /** Set where only this claim of the database goes. */
  claim?: string;
  /** Why it may stay after all. */
  doubt?: string;
  /** What holds the deletion up. */
  guard?: string;
}

export interface Cascade {
  victims: Victim[];
  /** The databases on claims that stay, while what runs on them goes. */
  stranded: KnownDatabase[];
  /** The claims that go and show no sign of a database. */
  plainClaims: Member[];
  /** Why there may be more. */
  unseen?: string;
  /** The object that `unseen` is about, where the deletion only leads to it. */
  unseenIn?: Sighting;
  /** The handle of everything that goes, with its name. */
  doomed: Map<string, string>;
  hops: Hop[];
}

/** What an object of a kind that no family reads owns, or stands for. */
function foreignContents(sighting: Sighting): Contents {
  for (const { foreign } of sighting.cluster.registry.families) {
    const contents = foreign?.contents(sighting);
    if (contents) return contents;
  }
  return { objects: [], unseen: `nothing is known of a ${code(sighting.object.kind)}` };
}

export function contentsOfObject(sighting: Sighting): Contents {
  const kind = sighting.cluster.registry.kindOf(sighting.object);
  if (!kind) return foreignContents(sighting);
  if (!kind.contents) return { objects: [] };
  return sighting.object.name
    ? kind.contents(kind.bodyOf(sighting.object), sighting)
    : { objects: [], unseen: 'this input does not show its name' };
}

/** Contents, as what one object takes along. */
export function takenBy(from: Sighting, contents: Contents): Contents {
  return { ...contents, objects: contents.objects.map(member => ({ ...member, from })) };
}

/** A claim known only by reference can still be told by its name. */
function withBody(member: Member): Member {
  if (member.seen === 'live' || member.object.body) return member;
  const { group, kind, namespace, name } = member.object;
  const object = reduceManifest(
    { apiVersion: apiVersionOf(group), kind, metadata: { namespace, name } },
    member.cluster.registry,
  );
  return { ...member, object: object ?? member.object };
}

/** A database, as deleting just one of its claims leaves it. */
export function withoutClaim(database: KnownDatabase, claim: KubeObject): KnownDatabase {
  return { ...database, deletion: database.deletionOfClaim?.(claim) ?? database.deletion };
}

/** Follows a deletion down to the databases that it reaches. */
export function cascadeFrom(contents: Contents[], origin?: Origin): Cascade {
  const cascade: Cascade = {
    victims: [],
    stranded: [],
    plainClaims: [],
    doomed: new Map(),
    hops: [],
    unseen: contents.find(one => one.unseen)?.unseen,
  };
  const queue = contents.flatMap(one => one.objects);
  const stranded = contents.flatMap(one => one.stranded ?? []);
  const claimed: { member: Member; owner: Sighting }[] = [];
  for (const member of queue) {
    const { object, cluster, seen, doubt, guard } = withBody(member);
    const handle = objectHandle(cluster, object);
    cascade.hops.push({ to: member, from: member.from });
    if (cascade.doomed.has(handle)) continue;
    cascade.doomed.set(handle, `${object.kind} ${code(object.name)}`);
    const database = knowObject({ object, cluster, seen }, cluster.isKnown ? undefined : origin);
    if (database) {
      cascade.victims.push({ database, taken: member, doubt, guard });
      continue;
    }
    // The claims of a database that is gone, or not visible, still hold its data.
    const owner = ownerOfClaim({ object, cluster, seen });
    if (owner?.seen === 'partial') queue.push({ ...owner, from: member, doubt, guard });
    else if (owner) claimed.push({ member, owner });
    else if (kindKey(object) === CLAIM.key) cascade.plainClaims.push(member);
    const inner = contentsOfObject({ object, cluster, seen });
    if (inner.unseen && !cascade.unseen)
      [cascade.unseen, cascade.unseenIn] = [inner.unseen, member];
    stranded.push(...(inner.stranded ?? []));
    for (const next of inner.objects)
      queue.push({ ...next, from: member, doubt: next.doubt ?? doubt, guard: next.guard ?? guard });
  }
  for (const { member, owner } of claimed) {
    const database = cascade.doomed.has(objectHandle(owner.cluster, owner.object))
      ? undefined
      : knowObject(owner);
    if (!database) continue;
    const { doubt, guard, object } = member;
    cascade.victims.push({
      database: withoutClaim(database, object),
      taken: member,
      claim: object.name,
      doubt,
      guard,
    });
  }
  cascade.victims = cascade.victims.filter(
    ({ database }) => !cascade.doomed.has(database.partOf ?? ''),
  );
  cascade.stranded = uniqueBy(
    present(
      stranded
        .filter(({ cluster, object }) => !cascade.doomed.has(objectHandle(cluster, object)))
        .map(claim => knowObject(ownerOfClaim(claim) ?? claim, origin)),
    ),
    ({ id }) => id,
  ).filter(({ id }) => !cascade.victims.some(({ database }) => database.id === id));
  return cascade;
}
