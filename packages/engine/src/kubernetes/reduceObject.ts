import { digestLabels } from '../support/digest';
import { asRecord, asString, at, isRecord } from '../support/json';
import { fields, flag, listOf, mapOf, text, time } from '../support/shape';
import { holdsData, kindOf } from './kinds';
import { groupOf, isCustomGroup, type KubeObject } from './KubeObject';

const KEPT_KEYS = new RegExp(
  `^(?:${[
    'backstage.io/kubernetes-id',
    'database-safety/entity',
    'app.kubernetes.io/instance',
    'cnpg.io/(?:cluster|instanceName|pvcRole|hibernation|reconciliationLoop|skipWalArchiving|skipEmptyWalArchiveCheck)',
    '(?:[a-z]{1,60}.)?services.k8s.aws/(?:deletion-policy|read-only|skip-final-snapshot|final-db-snapshot-identifier|delete-automated-backups)',
    'crossplane.io/(?:paused|external-name|in-use|composite|claim-name|claim-namespace)',
    'argocd.argoproj.io/(?:sync-options|tracking-id|deletion-approved|instance)',
    '(?:kustomize|helm).toolkit.fluxcd.io/(?:name|namespace|prune|reconcile|ssa|force)',
    'meta.helm.sh/release-(?:name|namespace)',
    'helm.sh/resource-policy',
    'storageclass.kubernetes.io/is-default-class',
  ]
    .join('|')
    .replaceAll('.', '\\.')})$`,
);

const keptPairs = mapOf(text, key => KEPT_KEYS.test(key));
const ownerReferences = listOf(fields({ apiVersion: text, kind: text, name: text }));
const strings = listOf(text);
const foreignBody = fields({ composed: flag });

function isComposedSpec(spec: unknown): true | undefined {
  const marks = /^(?:crossplane|resourceRefs|claimRef|compositeDeletePolicy|composition[A-Z]\w+)$/;
  return Object.keys(asRecord(spec)).some(key => marks.test(key)) || undefined;
}

/** Whether an object of a kind that we do not read is a Crossplane claim or composite. */
export function isComposed(object: KubeObject): boolean {
  return !kindOf(object) && Boolean(foreignBody(object.body)?.composed);
}

/** Leaves out what is undefined, so that equal objects are stored and hashed alike. */
function compact(object: KubeObject): KubeObject {
  return Object.fromEntries(
    Object.entries(object).filter(([, value]) => value !== undefined),
  ) as unknown as KubeObject;
}

/** ACK and the older Crossplane providers list tags as pairs; upjet has a map. */
function tagsOf(raw: Record<string, unknown>): unknown {
  const tags = at(raw, 'spec', 'forProvider', 'tags') ?? at(raw, 'spec', 'tags');
  return Array.isArray(tags)
    ? Object.fromEntries(tags.map(tag => [text(at(tag, 'key')), at(tag, 'value')]))
    : tags;
}

/** Reduces a manifest whose kind or name may be hidden, which then stays empty. */
export function reduceManifest(raw: Record<string, unknown>): KubeObject | undefined {
  const metadata = asRecord(raw.metadata);
  const ref = { group: groupOf(text(raw.apiVersion) ?? ''), kind: text(raw.kind) ?? '' };
  const kind = kindOf(ref);
  // Other kinds matter only as the owner of a database.
  if (!kind && ref.kind && !isCustomGroup(ref.group) && ref.kind !== 'StatefulSet')
    return undefined;
  const prepared = kind?.prepare ? kind.prepare(raw) : raw;
  if (!prepared) return undefined;
  const object: KubeObject = {
    ...ref,
    namespace: kind?.clusterScoped ? '' : (text(metadata.namespace) ?? ''),
    name: text(metadata.name) ?? '',
    uid: text(metadata.uid),
    createdAt: time(metadata.creationTimestamp),
    deletedAt: time(metadata.deletionTimestamp),
    finalizers: strings(metadata.finalizers),
    owners: ownerReferences(metadata.ownerReferences)?.map(owner => ({
      group: groupOf(owner.apiVersion ?? ''),
      kind: owner.kind ?? '',
      name: owner.name ?? '',
    })),
    labels: keptPairs(metadata.labels),
    annotations: keptPairs(metadata.annotations),
    body: kind ? kind.shape?.(prepared) : foreignBody({ composed: isComposedSpec(raw.spec) }),
  };
  if (!holdsData(object)) return compact(object);
  return compact({
    ...object,
    labelDigests: digestLabels(metadata.labels),
    tagDigests: digestLabels(tagsOf(raw)),
  });
}

/**
 * Keeps the allow-listed fields of a Kubernetes object. Returns nothing for one that has no
 * bearing on any database.
 */
export function reduceObject(raw: unknown): KubeObject | undefined {
  if (!isRecord(raw) || !asString(raw.kind)) return undefined;
  const object = reduceManifest(raw);
  return object?.name ? object : undefined;
}

/** Applies the allow-lists again to an object that a client says it has reduced. */
export function restrictObject(object: KubeObject): KubeObject {
  return compact({
    ...object,
    labels: keptPairs(object.labels),
    annotations: keptPairs(object.annotations),
    body: (kindOf(object) ? kindOf(object)?.shape : foreignBody)?.(object.body),
  });
}
