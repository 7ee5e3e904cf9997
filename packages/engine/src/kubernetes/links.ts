import { present } from '../support/collections';
import { kindKey, type KubeObject } from './KubeObject';

/** Index entries that any object can have. */
export const link = {
  all: 'all',
  /** Of objects that stand for a cloud resource with an ARN. */
  managed: 'managed',
  name: (name: string): string => `name:${name}`,
  kind: (key: string): string => `kind:${key}`,
  group: (group: string): string => `group:${group}`,
  namespace: (namespace: string): string => `namespace:${namespace}`,
  owner: (owner: { group: string; kind: string; name: string }): string =>
    `owner:${kindKey(owner)}/${owner.name}`,
  ownerGroup: (group: string): string => `owner-group:${group}`,
  helmRelease: (namespace: string, name: string): string => `helm:${namespace}/${name}`,
  helmReleaseName: (name: string): string => `helm-name:${name}`,
  flux: (tool: 'kustomize' | 'helm', namespace: string, name: string): string =>
    `flux-${tool}:${namespace}/${name}`,
  claim: (namespace: string, name: string): string => `claim:${namespace}/${name}`,
  composite: (name: string): string => `composite:${name}`,
};

/** The entries through which a deletion reaches an object. */
export function containmentLinks(object: KubeObject): string[] {
  const { labels = {}, annotations = {}, owners = [] } = object;
  const release = annotations['meta.helm.sh/release-name'];
  const claim = labels['crossplane.io/claim-name'];
  const composite = labels['crossplane.io/composite'];
  const claimNamespace = labels['crossplane.io/claim-namespace'] ?? '';
  return present([
    link.all,
    link.name(object.name),
    link.group(object.group),
    object.namespace && link.namespace(object.namespace),
    ...owners.flatMap(owner => [link.owner(owner), link.ownerGroup(owner.group)]),
    release && link.helmRelease(annotations['meta.helm.sh/release-namespace'] ?? '', release),
    release && link.helmReleaseName(release),
    ...(['kustomize', 'helm'] as const).map(tool => {
      const name = labels[`${tool}.toolkit.fluxcd.io/name`];
      return name && link.flux(tool, labels[`${tool}.toolkit.fluxcd.io/namespace`] ?? '', name);
    }),
    claim && link.claim(claimNamespace, claim),
    claim && link.namespace(claimNamespace),
    composite && link.composite(composite),
  ]);
}
