import { claimSpec, diskOf } from '../kubernetes/volumes';
import type { KnownDatabase } from '../model/Assessment';
import type { ClusterView } from '../model/ClusterView';
import { objectBehind } from '../model/handles';
import type { KubeObject } from '../model/KubeObject';
import type { Incarnation, RecordedClaim, Recovery } from '../model/Recovery';
import type { Registry } from '../model/Registry';
import { present } from '../support/collections';
import { at } from '../support/json';
import { fields, listOf, text } from '../support/shape';
import { incarnationOf } from './presence';
import { restorersOf } from './Restorer';

const claimDetails = fields({ size: text, accessModes: listOf(text), volumeMode: text });

function recordClaim(
  cluster: ClusterView,
  claim: KubeObject,
  goesWithOwner: boolean,
): RecordedClaim {
  const { fate, volume } = diskOf(cluster, claim);
  const spec = claimSpec(at(claim.body, 'spec'));
  return {
    ...incarnationOf(claim),
    ...claimDetails(claim.body),
    labels: claim.labels,
    className: spec?.storageClassName,
    volumeName: spec?.volumeName,
    volume: volume && incarnationOf(volume),
    diskFate: fate,
    goesWithOwner,
  };
}

function instancesOf({ sighting, instances, isVolume }: KnownDatabase): RecordedClaim[][] {
  if (sighting?.seen !== 'live') return [];
  const { cluster, object } = sighting;
  if (isVolume) return [[recordClaim(cluster, object, true)]];
  return (instances ?? []).map(disks =>
    disks.map(({ claim, goesWithOwner }) => recordClaim(cluster, claim, goesWithOwner)),
  );
}

export function record(known: KnownDatabase, registry: Registry): Recovery {
  const { name, kind, role, parent, sighting, deletion } = known;
  const behind = (handle: string): Incarnation[] =>
    present([sighting && objectBehind(sighting.cluster, handle)]).map(incarnationOf);
  const namespace = sighting?.cluster.get({ key: 'Namespace' }, '', sighting.object.namespace);
  const recovery: Recovery = {
    version: 1,
    name,
    kind,
    role,
    parent,
    observedAt: known.observedAt,
    object: sighting && incarnationOf(sighting.object),
    namespace: namespace && { ...incarnationOf(namespace), labels: namespace.labels },
    window: known.recoveryWindow,
    // What a deletion would leave behind does not come to be where only the record goes.
    copies: (deletion.kept ? [] : deletion.copies).map(copy => ({
      ...copy,
      needs: copy.needs.flatMap(behind),
    })),
    instances: instancesOf(known),
    kept: deletion.kept,
    loss: deletion.loss,
    doubt: deletion.doubt,
    restorer: restorersOf(registry)
      .map(restorer => ({ name: restorer.name, facts: restorer.factsOf(known, registry) }))
      .find(({ facts }) => facts),
  };
  // The same value, whether or not it has been through a store.
  return JSON.parse(JSON.stringify(recovery));
}
