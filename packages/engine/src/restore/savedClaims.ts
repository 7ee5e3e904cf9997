import { kubectl, patchSpec } from '../kubernetes/kubectl';
import { claimBlueprint, claimSpec, volume as volumeKind } from '../kubernetes/volumes';
import type { ClusterView } from '../model/ClusterView';
import type { KubeObject, ObjectRef } from '../model/KubeObject';
import type { RecordedClaim } from '../model/Recovery';
import type { RemedyStep } from '../report';
import { present } from '../support/collections';
import { at, type Json } from '../support/json';
import { code, codeList } from '../support/wording';
import { CREATE, manifest, manifestStep } from './manifests';
import { lookUp, presenceOf } from './presence';
import type { DraftWay } from './Restorer';

/**
 * What is left of a claim: itself, only its retained volume, or a volume that a running database
 * has `taken` again. One that is `going` can still be saved.
 */
export type Remains = 'claim' | 'volume' | 'taken' | 'going' | 'unknown' | 'nothing';

export interface SavedClaim extends RecordedClaim {
  remains: Remains;
  rescue: RemedyStep[];
}

function volumeRef({ volumeName = '' }: RecordedClaim): ObjectRef {
  return { group: '', kind: volumeKind.kind, namespace: '', name: volumeName };
}

function expectedOf({ goesWithOwner, diskFate }: RecordedClaim): Remains {
  if (!goesWithOwner) return 'claim';
  return ({ survives: 'volume', deleted: 'nothing', unknown: 'unknown' } as const)[diskFate];
}

function isOwnedBy({ blueprint }: KubeObject, owner: KubeObject | undefined): boolean {
  const references = claimBlueprint(blueprint)?.metadata?.ownerReferences ?? [];
  return references.some(({ uid }) => uid === owner?.uid);
}

/** Without a view, what a deletion of the database is expected to leave. */
export function whatRemains(
  recorded: RecordedClaim,
  cluster: ClusterView | undefined,
  namesake: KubeObject | undefined,
): SavedClaim {
  const left = (remains: Remains, ...rescue: RemedyStep[]): SavedClaim => ({
    ...recorded,
    remains,
    rescue,
  });
  const claim = presenceOf(cluster, recorded);
  const volume = presenceOf(cluster, recorded.volume ?? volumeRef(recorded));
  const bound = volume.is === 'there' ? volume.object : undefined;
  const spec = bound && volumeKind.bodyOf(bound).spec;
  const isRetained = spec?.persistentVolumeReclaimPolicy === 'Retain';
  const retain = present([
    !isRetained &&
      recorded.volumeName &&
      patchSpec(
        `Retain the volume of ${code(recorded.name)}, before it is deleted with its claim.`,
        volumeRef(recorded),
        { persistentVolumeReclaimPolicy: 'Retain' },
      ),
  ]);

  if (bound?.deletedAt) {
    const text = `The volume ${code(bound.name)} is being deleted itself. Keep its definition, which names the disk, and create it again from that once it is gone.`;
    return left('going', ...retain, kubectl(text, 'get', bound, '-o', 'yaml'));
  }
  if (claim.is === 'there' && !claim.object.deletedAt) {
    if (!claim.object.owners?.length) return left('claim', ...retain);
    if (isOwnedBy(claim.object, namesake)) return left('taken');
    const text = `Take the owner off the claim ${code(recorded.name)}, so that it is not collected.`;
    const patch = JSON.stringify({ metadata: { ownerReferences: null } });
    const release = kubectl(text, 'patch', recorded, '--type', 'merge', '-p', patch);
    return left(isRetained ? 'volume' : 'going', ...retain, release);
  }
  if (bound) {
    const { namespace = '', name = '' } = spec?.claimRef ?? {};
    const holder = lookUp(cluster, { ...recorded, namespace, name });
    const holds = claimSpec(at(holder?.body, 'spec'))?.volumeName === bound.name;
    if (holder && holds && !holder.deletedAt) {
      if (holder === namesake || holder.owners?.length) return left('taken');
      return holder.name === recorded.name ? left('claim', ...retain) : left('volume', ...retain);
    }
    return isRetained ? left('volume') : left('going', ...retain);
  }
  if (claim.is === 'there') return left('going', ...retain);
  if (volume.is === 'gone' && recorded.volume) return left('nothing');
  return left(expectedOf(claim.is === 'gone' ? { ...recorded, goesWithOwner: true } : recorded));
}

const ALL_OF = 'An instance starts only from all of its volumes.';

/** A way from an instance's disks, but for its steps. */
export function volumeWay(
  claims: SavedClaim[],
  lostAt: string | undefined,
): Omit<DraftWay, 'steps'> {
  const has = (remains: Remains): boolean => claims.some(claim => claim.remains === remains);
  const areClaims = claims.every(({ remains }) => remains === 'claim');
  const names = claims.map(({ name, volumeName = name }) => (areClaims ? name : volumeName));
  const noun = `${areClaims ? 'claim' : 'volume'}${claims.length > 1 ? 's' : ''}`;
  const what = `the ${noun} ${codeList(names)}`;
  const doubt = present([
    has('going') && `Unless it is saved now, ${what} will be deleted.`,
    has('unknown') && `Whether ${what} ${lostAt ? 'survived' : 'would survive'} cannot be told.`,
  ])[0];
  return {
    from: 'volume',
    title: `Start it again on ${what}`,
    what,
    upTo: lostAt,
    isWhole: true,
    doubt: doubt && (claims.length > 1 ? `${doubt} ${ALL_OF}` : doubt),
  };
}

export function isTaken(claims: SavedClaim[]): boolean {
  return claims.some(({ remains }) => remains === 'taken');
}

export const TAKEN: RemedyStep = {
  text: 'A database runs on it again. Check that its data is there; nothing needs restoring then.',
};

/** Binds the volumes whose claims are gone to new ones. */
export function rebindSteps(
  claims: SavedClaim[],
  metadataOf: (claim: SavedClaim) => { name: string } & Json,
): RemedyStep[] {
  const released = claims.filter(({ remains, volumeName }) => remains !== 'claim' && volumeName);
  if (!released.length) return [];
  const reserve = (claim: SavedClaim): RemedyStep => {
    const { name } = metadataOf(claim);
    return patchSpec(
      `Once its old claim is gone, reserve ${code(claim.volumeName)} for the new claim ${code(name)}.`,
      volumeRef(claim),
      { claimRef: { namespace: claim.namespace, name, uid: null, resourceVersion: null } },
    );
  };
  const claimOf = (claim: SavedClaim): Json =>
    manifest(
      'v1',
      claim,
      {
        accessModes: claim.accessModes ?? ['ReadWriteOnce'],
        // Left out, it would be the default class, which a volume without one does not match.
        storageClassName: claim.className ?? '',
        volumeMode: claim.volumeMode,
        volumeName: claim.volumeName,
        // A volume that is named binds to any request that it can hold.
        resources: { requests: { storage: claim.size ?? '1Mi' } },
      },
      metadataOf(claim),
    );
  const text = `Create the ${released.length > 1 ? 'claims' : 'claim'} with ${CREATE}.`;
  return [...released.map(reserve), manifestStep(text, ...released.map(claimOf))];
}
