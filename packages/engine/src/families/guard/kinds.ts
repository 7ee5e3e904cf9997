import type { ClusterView } from '../../model/ClusterView';
import { defineKind, resourceName } from '../../model/Kind';
import type { KubeObject } from '../../model/KubeObject';
import type { Registry } from '../../model/Registry';
import { shortDigest } from '../../support/digest';
import { at, checkDepth, isRecord, type Json } from '../../support/json';
import { fields, flag, text } from '../../support/shape';
import { GUARD_GROUP, GUARD_NAME, policySpecOf } from './policy';

/** In one order, and without what is empty: a server and a plan each spell that their own way. */
function canonical(value: unknown, depth = 0): unknown {
  checkDepth(depth);
  if (typeof value === 'symbol') return 'hidden';
  if (!isRecord(value) && !Array.isArray(value)) return value ?? undefined;
  const entries = Object.entries(value)
    .map(([key, member]) => [key, canonical(member, depth + 1)] as const)
    .filter(([, member]) => member !== undefined)
    .sort(([one], [other]) => (one < other ? -1 : 1));
  return entries.length ? entries : undefined;
}

function digestOf(spec: unknown): string {
  return shortDigest(JSON.stringify(canonical(spec) ?? []));
}

/** Of all policies and bindings, only those of our name are kept. */
const ours =
  (read: (spec: unknown) => Json) =>
  (raw: Json): Json | undefined =>
    at(raw, 'metadata', 'name') === GUARD_NAME ? read(raw.spec) : undefined;

const common = { group: GUARD_GROUP, clusterScoped: true, optional: true, affectsOutcome: true };

export const guardPolicy = defineKind({
  ...common,
  kind: 'ValidatingAdmissionPolicy',
  prepare: ours(spec => ({ digest: digestOf(spec) })),
  shape: fields({ digest: text }),
});

export const guardBinding = defineKind({
  ...common,
  kind: 'ValidatingAdmissionPolicyBinding',
  prepare: ours(spec => {
    const actions = at(spec, 'validationActions');
    return {
      denies: Array.isArray(actions) && actions.includes('Deny'),
      isWhole:
        at(spec, 'policyName') === GUARD_NAME &&
        canonical([at(spec, 'matchResources'), at(spec, 'paramRef')]) === undefined,
    };
  }),
  shape: fields({ denies: flag, isWhole: flag }),
});

export const guardKinds = [guardPolicy, guardBinding];

const shippedDigests = new WeakMap<Registry, string>();

function shippedDigest(registry: Registry): string {
  const digest = shippedDigests.get(registry) ?? digestOf(policySpecOf(registry.kinds));
  shippedDigests.set(registry, digest);
  return digest;
}

export function isPartOfGuard(object: KubeObject): boolean {
  return object.name === GUARD_NAME && guardKinds.some(kind => kind.is(object));
}

export type Fault = 'absent' | 'unread' | 'edited' | 'warns';

/** What keeps the policy or its binding from refusing what the shipped one does. */
export function faultOf(object: KubeObject | undefined, registry: Registry): Fault | undefined {
  if (!object || object.deletedAt) return 'absent';
  if (guardPolicy.is(object))
    return guardPolicy.bodyOf(object).digest === shippedDigest(registry) ? undefined : 'edited';
  const { denies, isWhole } = guardBinding.bodyOf(object);
  if (!isWhole) return 'edited';
  return denies ? undefined : 'warns';
}

/** No verdict rests on the guard, so what is stale of it reassures no longer and does no more. */
export function lookUp(
  cluster: ClusterView,
  kind: { key: string },
  namespace: string,
  name: string,
): KubeObject | undefined {
  const found = cluster.inDetail().aside().get(kind, namespace, name);
  return found && !cluster.status.gaps?.some(gap => gap.kind === kind.key) ? found : undefined;
}

/** Why the guard is not known to be in force in a cluster. */
export function faultIn(cluster: ClusterView): Fault | undefined {
  const { gaps, coverage } = cluster.status;
  for (const kind of guardKinds) {
    const isUnread =
      coverage?.forbidden?.includes(resourceName(kind)) || gaps?.some(gap => gap.kind === kind.key);
    const fault = isUnread
      ? 'unread'
      : faultOf(lookUp(cluster, kind, '', GUARD_NAME), cluster.registry);
    if (fault) return fault;
  }
  return undefined;
}
