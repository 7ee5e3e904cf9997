import { nameOfRelated } from '../cloud/references';
import { link } from '../kubernetes/links';
import type { RelatedType } from '../model/CloudType';
import type { ClusterView } from '../model/ClusterView';
import { clusterHandle, disksHandle, namespaceHandle } from '../model/handles';
import { contentsOf } from '../model/Kind';
import { code } from '../support/wording';
import { type Cascade, cascadeFrom, contentsOfObject, takenBy } from './cascade';
import type { JoinedChange } from './JoinedChange';
import type { Surroundings } from './Surroundings';

/** The name of live state that was given without one. */
export const UNNAMED_CLUSTER = 'cluster';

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
    const unseen = name
      ? `no live state is known under the name ${code(name)}`
      : 'this input does not show its name';
    return cascadeFrom([{ objects: [], unseen }]);
  }
  const cascade = cascadeFrom(
    named.map(cluster =>
      contentsOf(
        cluster,
        cluster.find(link.all).filter(object => cluster.registry.kindOf(object)?.isOnDisks),
        cluster.blindSpot(),
      ),
    ),
  );
  for (const cluster of named) {
    cascade.doomed.set(clusterHandle(cluster), 'the cluster');
    for (const { namespace } of cluster.find(link.all))
      cascade.doomed.set(namespaceHandle(cluster, namespace), 'the cluster');
  }
  for (const cluster of type.deletesDisks ? named : [])
    cascade.doomed.set(disksHandle(cluster), 'the node resource group');
  return cascade;
}

/** What goes with the thing that a change deletes. */
export function cascadeOf(
  { change, type, sightings }: JoinedChange,
  { clusters, noCluster, origin }: Surroundings,
): Cascade | undefined {
  const values = change.before?.values ?? {};
  if (type?.role === 'kubernetes-cluster')
    return clusterCascade(type, nameOfRelated(type, values), clusters);
  if (type?.role === 'container') {
    const places = clusters.length ? clusters : [noCluster];
    return cascadeFrom(type.contents?.(values, nameOfRelated(type, values), places) ?? []);
  }
  const known = sightings
    .filter(({ object }) => object.kind)
    .map(sighting => ({ ...sighting, isEdited: change.action === 'update' }));
  const contents = known.map(sighting => takenBy(sighting, contentsOfObject(sighting)));
  return known.length ? cascadeFrom(contents, origin) : undefined;
}
