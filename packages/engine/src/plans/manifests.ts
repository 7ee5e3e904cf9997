import type { Kind } from '../kubernetes/Kind';
import { kinds } from '../kubernetes/kinds';
import {
  asList,
  asRecord,
  asString,
  at,
  checkDepth,
  emptyRecord,
  isRecord,
  type Json,
  overlay,
} from '../support/json';
import { memoized } from '../support/memoized';
import { parseYaml } from '../support/parseYaml';
import { text } from '../support/shape';
import { camelCase } from '../support/wording';

// Turns the ways in which plans describe a Kubernetes object into the object itself.

const TYPED: Record<string, [apiVersion: string, kind: string] | undefined> = {
  kubernetes_namespace: ['v1', 'Namespace'],
  kubernetes_persistent_volume_claim: ['v1', 'PersistentVolumeClaim'],
  kubernetes_persistent_volume: ['v1', 'PersistentVolume'],
  kubernetes_storage_class: ['storage.k8s.io/v1', 'StorageClass'],
  kubernetes_stateful_set: ['apps/v1', 'StatefulSet'],
  argocd_application: ['argoproj.io/v1alpha1', 'Application'],
  argocd_application_set: ['argoproj.io/v1alpha1', 'ApplicationSet'],
};
const PULUMI_OBJECT = /^kubernetes:(?:core\/)?([^:]{0,300}v\d[^:]{0,60}):(\w{1,100})$/;

function typedKind(type: string): [string, string] | undefined {
  const name = type.replace(/_v1$/, '');
  return Object.hasOwn(TYPED, name) ? TYPED[name] : undefined;
}

export function isGenericManifest(type: string): boolean {
  return type === 'kubernetes_manifest' || type === 'kubectl_manifest';
}

export const isManifestType = memoized(type => {
  return (
    isGenericManifest(type) ||
    Boolean(typedKind(type)) ||
    (PULUMI_OBJECT.test(type) && !type.includes('helm.sh/'))
  );
});

/** The apiVersion and kind that the type itself names. */
export function kindOfType(type: string): { apiVersion: string; kind: string } | undefined {
  const [apiVersion, kind] = typedKind(type) ?? PULUMI_OBJECT.exec(type)?.slice(1) ?? [];
  return apiVersion && kind ? { apiVersion, kind } : undefined;
}

function camelKeys(value: unknown, depth = 0): unknown {
  checkDepth(depth);
  if (Array.isArray(value)) return value.map(item => camelKeys(item, depth + 1));
  if (!isRecord(value)) return value;
  const copy = emptyRecord();
  for (const [key, inner] of Object.entries(value)) {
    copy[camelCase(key)] =
      key === 'labels' || key === 'annotations' ? inner : camelKeys(inner, depth + 1);
  }
  return copy;
}

/** Text hides an unchanged name, but always prints the id: `name` or `namespace/name`. */
function metadataFromId(id: unknown): Json {
  const [name, namespace] = (asString(id) ?? '').split('/').reverse();
  return { name: name || undefined, namespace };
}

function fromBlocks(attributes: Json): Json {
  const raw = asRecord(camelKeys(attributes));
  const [metadata] = asList(raw.metadata);
  const [spec] = asList(raw.spec);
  // The Argo CD provider deletes with a cascade unless told otherwise.
  const finalizers = raw.cascade === true ? ['resources-finalizer.argocd.argoproj.io'] : undefined;
  return {
    ...raw,
    metadata: overlay({ ...metadataFromId(raw.id), finalizers }, metadata),
    spec: isRecord(spec) ? { ...spec, claimRef: asList(spec.claimRef)[0] } : undefined,
  };
}

function fromKubectl(attributes: Json): { raw: Json; whole: boolean } {
  const parsed = parseYaml(
    asString(attributes.yaml_body_parsed) ?? asString(attributes.yaml_body) ?? '',
  );
  const body = 'value' in parsed && isRecord(parsed.value) ? parsed.value : undefined;
  const { api_version: apiVersion, kind, name, namespace } = attributes;
  const [, group, fromId] =
    /^\/apis?\/(?:([^/]+\.[^/]+)\/)?v[^/]+\/(?:namespaces\/([^/]+)\/.)?/.exec(
      text(attributes.id) ?? '',
    ) ?? [];
  const plural = asString(attributes.id)?.split('/').at(-2);
  const known = kinds.find(one => one.group === (group ?? '') && one.plural === plural);
  const ofId = plural && {
    apiVersion: group ? `${group}/v1` : 'v1',
    // A plural stands in for a kind that we do not read: all that matters is that it is not hidden.
    kind: known?.kind ?? plural.replace(/s$/, ''),
    metadata: { namespace: fromId },
  };
  const raw = overlay(overlay(ofId, body), { apiVersion, kind, metadata: { name, namespace } });
  return { raw: asRecord(raw), whole: Boolean(body?.kind) };
}

/** `whole` is set where the object is all there, although the resource's attributes may not be. */
export function manifestOf(
  type: string,
  attributes: Json,
  side: 'before' | 'after',
): { raw: Json; whole?: boolean } {
  if (type === 'kubectl_manifest') return fromKubectl(attributes);
  if (type === 'kubernetes_manifest') {
    // `object` is what the server has; `manifest` is what the configuration asks for.
    const { manifest, object } = attributes;
    return {
      raw: asRecord(side === 'before' ? overlay(manifest, object) : overlay(object, manifest)),
    };
  }
  const raw = typedKind(type)
    ? fromBlocks(attributes)
    : asRecord(overlay({ metadata: metadataFromId(attributes.id) }, attributes));
  return { raw: { ...raw, ...kindOfType(type) } };
}

function mentions(raw: Json, path: string): boolean {
  const steps = path.startsWith('@') ? ['metadata', 'annotations', path.slice(1)] : path.split('.');
  return at(raw, ...steps) !== undefined;
}

/** The kind whose fields a diff shows. Hints count only for an update. */
export function inferKind(sides: Json[], isUpdate: boolean): Kind | undefined {
  const fits = (paths: string[] | undefined): boolean =>
    Boolean(paths?.some(path => sides.some(raw => mentions(raw, path))));
  return (
    kinds.find(kind => fits(kind.signature)) ??
    (isUpdate ? kinds.find(kind => fits(kind.hints)) : undefined)
  );
}

const STATEFUL_FIELD =
  /storage|backup|volume|persist|database|engine|postgres|mysql|composition|forProvider|deletionPolicy|crossplane/i;

/** Whether a diff shows enough fields to tell that its hidden kind holds no data. */
export function showsStatelessKind(sides: Json[]): boolean {
  const outer = sides
    .flatMap(Object.keys)
    .filter(key => !/^(?:apiVersion|kind|metadata|spec|status)$/.test(key));
  const inSpec = new Set(sides.flatMap(raw => Object.keys(asRecord(raw.spec))));
  const isRevealed = outer.length > 0 || inSpec.size >= 3;
  return isRevealed && ![...outer, ...inSpec].some(key => STATEFUL_FIELD.test(key));
}
