import type { RelatedType } from '../cloud/CloudType';
import { lastSegment } from '../cloud/handles';
import { textOf, type Values } from '../cloud/values';
import { contentsOf, helmContents } from '../containers/core';
import { cnpgCluster } from '../databases/cnpg/cluster';
import { claim, disksHandle, namespaceHandle } from '../databases/volumes';
import type { ClusterView } from '../kubernetes/ClusterView';
import type { Contents } from '../kubernetes/Kind';
import { link } from '../kubernetes/links';
import { code } from '../support/wording';
import { type Cascade, cascadeFrom, contentsOfObject } from './cascade';
import type { JoinedChange } from './JoinedChange';
import type { Surroundings } from './Surroundings';

/** The name of live state that was given without one. */
export const UNNAMED_CLUSTER = 'cluster';

export function nameOfRelated(type: RelatedType, values: Values): string | undefined {
  const id = textOf(values, 'id');
  return textOf(values, type.name) ?? (id && lastSegment(id));
}

/** What a Helm release holds. Text hides an unchanged namespace, and every one is then searched. */
export function releaseContents(
  values: Values,
  name: string | undefined,
  clusters: ClusterView[],
): Contents[] {
  if (!name) return [{ objects: [], unseen: 'this input does not show its name' }];
  const namespace =
    textOf(values, 'namespace', 'metadata.namespace') ??
    (values.namespace === null ? 'default' : undefined);
  const found = clusters.flatMap(cluster => {
    if (namespace) return helmContents(cluster, namespace, name);
    const namespaces = cluster
      .find(link.helmReleaseName(name))
      .map(({ annotations }) => annotations?.['meta.helm.sh/release-namespace'] ?? '');
    return namespaces.length
      ? [...new Set(namespaces)].map(one => helmContents(cluster, one, name))
      : contentsOf(cluster, [], cluster.blindSpot());
  });
  return found.some(({ objects }) => objects.length)
    ? found.filter(({ objects }) => objects.length)
    : found;
}

function isNamed({ status }: ClusterView, name: string): boolean {
  // Contexts wrap the name: `arn:aws:eks:…:cluster/NAME` and `gke_PROJECT_ZONE_NAME`.
  return [status.name, ...(status.aliases ?? [])].some(
    known =>
      known === name ||
      known.endsWith(`/${name}`) ||
      (known.startsWith('gke_') && known.endsWith(`_${name}`)),
  );
}

/** What goes with a whole Kubernetes cluster. Cloud databases outlive their controllers. */
function clusterCascade(
  type: RelatedType,
  name: string | undefined,
  clusters: ClusterView[],
): Cascade {
  const named = clusters.filter(
    cluster => cluster.status.name === UNNAMED_CLUSTER || (name && isNamed(cluster, name)),
  );
  if (!named.length) {
    return {
      victims: [],
      doomed: new Map(),
      unseen: name
        ? `no live state is known under the name ${code(name)}`
        : 'this input does not show its name',
    };
  }
  const cascade = cascadeFrom(
    named.map(cluster =>
      contentsOf(
        cluster,
        cluster.find(link.all).filter(object => cnpgCluster.is(object) || claim.is(object)),
        cluster.blindSpot(),
      ),
    ),
  );
  for (const {
    database: { sighting },
  } of cascade.victims) {
    if (sighting)
      cascade.doomed.set(
        namespaceHandle(sighting.cluster, sighting.object.namespace),
        'the cluster',
      );
  }
  for (const cluster of type.deletesDisks ? named : [])
    cascade.doomed.set(disksHandle(cluster), 'the node resource group');
  return cascade;
}

/** What goes with the thing that a change deletes. */
export function cascadeOf(
  { change, type, sightings }: JoinedChange,
  { clusters, noCluster }: Surroundings,
): Cascade | undefined {
  const values = change.before?.values ?? {};
  if (type?.role === 'kubernetes-cluster')
    return clusterCascade(type, nameOfRelated(type, values), clusters);
  if (type?.role === 'helm-release') {
    return cascadeFrom(
      releaseContents(
        values,
        nameOfRelated(type, values),
        clusters.length ? clusters : [noCluster],
      ),
    );
  }
  const known = sightings.filter(({ object }) => object.kind);
  return known.length ? cascadeFrom(known.map(contentsOfObject)) : undefined;
}
