import type { ClusterView } from '../kubernetes/ClusterView';
import { type Contents, defineKind, type Kind, pluralOf } from '../kubernetes/Kind';
import type { KubeObject } from '../kubernetes/KubeObject';
import { link } from '../kubernetes/links';
import { looksLikeDatabase } from '../support/databaseWords';
import { fields, text } from '../support/shape';
import { code } from '../support/wording';

export function contentsOf(cluster: ClusterView, objects: KubeObject[], unseen?: string): Contents {
  return { objects: objects.map(object => ({ object, cluster, seen: 'live' })), unseen };
}

export const namespace = defineKind({
  group: '',
  kind: 'Namespace',
  clusterScoped: true,
  signature: ['spec.finalizers'],
  contents: (_, { object, cluster }) =>
    contentsOf(cluster, cluster.find(link.namespace(object.name)), cluster.blindSpot(object.name)),
});

/** Groups in which we read every kind that holds data, or holds what does. */
const READ_GROUPS =
  /^postgresql\.cnpg\.io$|^argoproj\.io$|^(?:kustomize|helm)\.toolkit\.fluxcd\.io$|^apiextensions\.crossplane\.io$/;
const HOLDING_PLURALS =
  /^(?:clusters|databases|applications|applicationsets|kustomizations|helmreleases|compositeresourcedefinitions)$/;

const names = fields({ spec: fields({ names: fields({ kind: text }) }) });

/** Every object of the kind that a CRD or XRD named `plural.group` defines, and what those own. */
function instancesOf(
  definition: KubeObject,
  kind: string | undefined,
  cluster: ClusterView,
): KubeObject[] {
  const [plural, ...rest] = definition.name.split('.');
  const group = rest.join('.');
  const isDefined = (ref: { group: string; kind: string }): boolean =>
    ref.group === group && (kind ? ref.kind === kind : pluralOf(ref.kind) === plural);
  return [
    ...cluster.find(link.group(group)).filter(isDefined),
    ...cluster.find(link.ownerGroup(group)).filter(object => object.owners?.some(isDefined)),
  ];
}

const customResourceDefinition = defineKind({
  group: 'apiextensions.k8s.io',
  kind: 'CustomResourceDefinition',
  clusterScoped: true,
  signature: ['spec.conversion', 'spec.preserveUnknownFields'],
  shape: names,
  contents: ({ spec }, { object, cluster }) => {
    const [plural, ...rest] = object.name.split('.');
    const group = rest.join('.');
    const kind = spec?.names?.kind;
    const mayHoldData = READ_GROUPS.test(group)
      ? HOLDING_PLURALS.test(plural)
      : looksLikeDatabase(group, kind ?? plural.replace(/^db/, 'db-').replace(/s$/, ''));
    if (!mayHoldData && !cluster.isKnown) return { objects: [] };
    const isRead =
      READ_GROUPS.test(group) || /(?:services\.k8s\.aws|upbound\.io|crossplane\.io)$/.test(group);
    const unseen = isRead ? cluster.blindSpot() : `objects of ${code(object.name)} are not read`;
    return contentsOf(
      cluster,
      instancesOf(object, kind, cluster),
      mayHoldData ? unseen : undefined,
    );
  },
});

const compositeResourceDefinition = defineKind({
  group: 'apiextensions.crossplane.io',
  kind: 'CompositeResourceDefinition',
  clusterScoped: true,
  signature: ['spec.claimNames', 'spec.defaultCompositionRef'],
  shape: names,
  contents: ({ spec }, { object, cluster }) => {
    // A database shows its direct owner and the name of its topmost composite, but not what lies between.
    const isNested = ({ labels, owners }: KubeObject): boolean => {
      const top = labels?.['crossplane.io/composite'];
      return Boolean(
        top && !owners?.some(owner => owner.name === top) && !cluster.find(link.name(top)).length,
      );
    };
    const nested = cluster.find(link.all).some(isNested)
      ? 'some databases sit in nested composites, which are not read'
      : undefined;
    return contentsOf(
      cluster,
      instancesOf(object, spec?.names?.kind, cluster),
      cluster.blindSpot() ?? nested,
    );
  },
});

export function helmContents(
  cluster: ClusterView,
  releaseNamespace: string,
  release: string,
): Contents {
  const { objects, unseen } = contentsOf(
    cluster,
    cluster.find(link.helmRelease(releaseNamespace, release)),
    cluster.blindSpot(releaseNamespace),
  );
  return { objects: objects.map(withHelmKeepDoubt), unseen };
}

export function withHelmKeepDoubt(
  member: Contents['objects'][number],
): Contents['objects'][number] {
  if (member.object.annotations?.['helm.sh/resource-policy'] !== 'keep') return member;
  const doubt = `${code(member.object.name)} has \`helm.sh/resource-policy: keep\`, but an uninstall obeys that only if the chart itself sets it; check with \`helm get manifest\`.`;
  return { ...member, doubt };
}

export const coreContainerKinds: Kind[] = [
  namespace,
  customResourceDefinition,
  compositeResourceDefinition,
];
