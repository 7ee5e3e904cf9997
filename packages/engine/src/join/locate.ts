import type { ClusterView } from '../kubernetes/ClusterView';
import type { Sighting } from '../kubernetes/Kind';
import { holdsData, kindOf } from '../kubernetes/kinds';
import { kindKey, type KubeObject } from '../kubernetes/KubeObject';
import { link } from '../kubernetes/links';
import type { ResourceState } from '../plans/Plan';
import { present } from '../support/collections';

function liveMatches(planned: KubeObject, isKindSure: boolean, cluster: ClusterView): KubeObject[] {
  const key = kindKey(planned);
  if (isKindSure && (planned.namespace || kindOf(planned)?.clusterScoped)) {
    return present([cluster.get({ key }, planned.namespace, planned.name)]);
  }
  const namesakes = cluster
    .find(link.name(planned.name), isKindSure ? { key } : undefined)
    .filter(live => !planned.namespace || live.namespace === planned.namespace);
  const ofKind = namesakes.filter(live => kindKey(live) === key);
  const mayBeAnyDatabase = !isKindSure && (!planned.kind || holdsData(planned));
  return ofKind.length || !mayBeAnyDatabase ? ofKind : namesakes.filter(holdsData);
}

/** The live objects that a planned one may be. There are several where names repeat. */
export function locate(
  { object, kindInferred }: ResourceState,
  clusters: ClusterView[],
): Sighting[] {
  if (!object?.name) return [];
  const isKindSure = Boolean(object.kind) && !kindInferred;
  return clusters.flatMap(cluster =>
    liveMatches(object, isKindSure, cluster).map((live): Sighting => ({
      object: live,
      cluster,
      seen: 'live',
    })),
  );
}
