import type { Hop } from '../../model/Admission';
import { resourceName, type Sighting } from '../../model/Kind';
import { kindKey, type KubeObject } from '../../model/KubeObject';
import { present } from '../../support/collections';
import { claim } from '../kubernetes/claim';
import { customResourceDefinition, namespace } from '../kubernetes/containers';
import { statefulSet } from '../workloads/kinds';
import { lookUp } from './kinds';
import { ALLOW_DELETE, GUARDED, hasGuardedDefinition, isDatabaseKind } from './policy';

// What the policy does, as far as reduced objects tell. In doubt, it does not refuse.

export function isLabelled(object: KubeObject | undefined): boolean {
  return object?.labels?.[GUARDED] === 'true';
}

export function isAllowed({ annotations, name }: KubeObject): boolean {
  return Boolean(name) && annotations?.[ALLOW_DELETE] === name;
}

function related(
  { cluster }: Sighting,
  kind: { key: string },
  home: string,
  name: string,
): Sighting | undefined {
  const object = lookUp(cluster, kind, home, name);
  return object && { object, cluster, seen: 'live' };
}

export function namespaceOf(sighting: Sighting): Sighting | undefined {
  return related(sighting, namespace, '', sighting.object.namespace);
}

export function definitionOf(sighting: Sighting): Sighting | undefined {
  const kind = sighting.cluster.registry.kindOf(sighting.object);
  return kind && isDatabaseKind(kind)
    ? related(sighting, customResourceDefinition, '', resourceName(kind))
    : undefined;
}

/** The owners whose deletion the garbage collector may follow to a claim. */
export function ownersOf(sighting: Sighting): Sighting[] {
  const { object, cluster } = sighting;
  return (claim.is(object) ? (object.owners ?? []) : []).map(
    owner =>
      related(sighting, { key: kindKey(owner) }, object.namespace, owner.name) ?? {
        object: { ...owner, namespace: object.namespace },
        cluster,
        seen: 'partial',
      },
  );
}

export function isAnotherOperators(object: KubeObject): boolean {
  return Boolean(
    object.owners?.some(({ kind }) => kind !== 'StatefulSet') ||
    (claim.is(object) && claim.bodyOf(object).operated),
  );
}

/** Whether the policy takes it for something that holds data, wherever it is. */
export function isRecognized({ object, cluster }: Sighting): boolean {
  const { registry } = cluster;
  if (namespace.is(object)) return true;
  if (customResourceDefinition.is(object))
    return registry.kinds.some(
      kind => resourceName(kind) === object.name && hasGuardedDefinition(kind),
    );
  if (statefulSet.is(object))
    return Boolean(statefulSet.bodyOf(object).isGuardable) && !isAnotherOperators(object);
  if (!claim.is(object)) return present([registry.kindOf(object)]).some(isDatabaseKind);
  if (registry.ownerOfClaim(object)) return true;
  // A workload in a plan lends its claim an engine, which the API server knows nothing of.
  const stored = lookUp(cluster, claim, object.namespace, object.name);
  const body = stored && claim.bodyOf(stored);
  return Boolean(body?.engine) && !body?.isEngineInWord && !isAnotherOperators(object);
}

function isInScope(sighting: Sighting): boolean {
  const { object } = sighting;
  if (!object.namespace) return customResourceDefinition.is(object) || isLabelled(object);
  const home = namespaceOf(sighting)?.object;
  return isLabelled(home) && !home?.deletedAt;
}

/** Whether it is deleted by a controller that the policy lets through, or without being asked about. */
function isCleanUp({ to, from, isNamed }: Hop): boolean {
  const { object, cluster } = to;
  if (definitionOf(to)?.object.deletedAt) return true;
  if (isNamed) return false;
  if (from && customResourceDefinition.is(from.object)) return true;
  if (from && namespace.is(from.object) && from.object.name === object.namespace) return true;
  if (!claim.is(object)) return Boolean(object.owners?.some(({ group }) => group === object.group));
  const isByMaker = from && (statefulSet.is(from.object) || !cluster.registry.kindOf(from.object));
  return Boolean(isByMaker || object.owners?.length);
}

export function refuses(hop: Hop): boolean {
  const { object, seen } = hop.to;
  return (
    seen === 'live' &&
    // A deletion that is under way has passed admission.
    !object.deletedAt &&
    !isAllowed(object) &&
    isInScope(hop.to) &&
    isRecognized(hop.to) &&
    !isCleanUp(hop)
  );
}

export function hopsTo(to: Sighting): Hop[] {
  const holders = present([namespaceOf(to), definitionOf(to), ...ownersOf(to)]);
  return [
    { to, isNamed: true },
    ...holders.flatMap(from => [
      { to: from, isNamed: true },
      { to, from },
    ]),
  ];
}
