import type { Copy, Setting } from '../model/Assessment';
import type { ClusterView } from '../model/ClusterView';
import { disksHandle } from '../model/handles';
import { defineKind } from '../model/Kind';
import type { KubeObject } from '../model/KubeObject';
import type { Holding, RemedyStep } from '../report';
import { asList, at } from '../support/json';
import { fields, listOf, text } from '../support/shape';
import { code, codeList } from '../support/wording';
import { patchSpec } from './kubectl';
import { link } from './links';

export const storageClass = defineKind({
  group: 'storage.k8s.io',
  kind: 'StorageClass',
  planTypes: ['kubernetes_storage_class'],
  clusterScoped: true,
  signature: ['allowedTopologies', 'volumeBindingMode'],
  prepare: raw => ({
    ...raw,
    zones: asList(raw.allowedTopologies)
      .flatMap(term => asList(at(term, 'matchLabelExpressions')))
      .flatMap(expression => asList(at(expression, 'values'))),
  }),
  shape: fields({ reclaimPolicy: text, zones: listOf(text) }),
});

const volumeShape = fields({
  spec: fields({
    persistentVolumeReclaimPolicy: text,
    claimRef: fields({ namespace: text, name: text }),
  }),
});

export const volume = defineKind({
  group: '',
  kind: 'PersistentVolume',
  planTypes: ['kubernetes_persistent_volume'],
  clusterScoped: true,
  signature: ['spec.persistentVolumeReclaimPolicy', 'spec.claimRef'],
  shape: volumeShape,
  isRoutine: true,
  settings({ spec }) {
    const value = spec?.persistentVolumeReclaimPolicy;
    const field = 'persistentVolumeReclaimPolicy';
    return value ? [{ role: 'retain', field, value, level: Number(value === 'Retain') }] : [];
  },
});

export const CLAIM = { key: 'PersistentVolumeClaim' };

export const claimSpec = fields({ volumeName: text, storageClassName: text });

/** An owner's name does not tell a database from its namesake. */
export const claimBlueprint = fields({
  metadata: fields({ ownerReferences: listOf(fields({ uid: text })) }),
});

/** What deleting a claim does to its disk. */
export interface Disk {
  fate: Holding['fate'];
  reason: string;
  volume?: KubeObject;
  className?: string;
}

export function diskOfClass(cluster: ClusterView, className: string | undefined): Disk {
  const found = className
    ? cluster.get(storageClass, '', className)
    : cluster
        .find(link.kind(storageClass.key), storageClass)
        .find(one => one.annotations?.['storageclass.kubernetes.io/is-default-class'] === 'true');
  if (!found) {
    const which = className ? `StorageClass ${code(className)}` : 'the default StorageClass';
    return { fate: 'unknown', reason: `neither the volume nor ${which} is visible`, className };
  }
  const policy = storageClass.bodyOf(found).reclaimPolicy ?? 'Delete';
  const reason = `StorageClass ${code(found.name)} has reclaim policy ${code(policy)}`;
  // The class is copied to a volume once, and the volume can be patched afterwards.
  return policy === 'Retain'
    ? {
        fate: 'unknown',
        reason: `${reason}, but the volume's own policy decides and is not visible`,
        className: found.name,
      }
    : { fate: 'deleted', reason, className: found.name };
}

export function diskOf(cluster: ClusterView, object: KubeObject): Disk {
  const { volumeName, storageClassName: className } = claimSpec(at(object.body, 'spec')) ?? {};
  const bound = volumeName ? cluster.get(volume, '', volumeName) : undefined;
  const policy = bound && volume.bodyOf(bound).spec?.persistentVolumeReclaimPolicy;
  if (!policy) return diskOfClass(cluster, className);
  return {
    fate: policy === 'Retain' ? 'survives' : 'deleted',
    reason: `reclaim policy ${code(policy)}`,
    volume: bound,
    className,
  };
}

export function retainVolume(disk: Disk): RemedyStep[] {
  if (!disk.volume || disk.fate === 'survives') return [];
  const step = 'To keep the disk whatever happens, retain its volume.';
  return [patchSpec(step, disk.volume, { persistentVolumeReclaimPolicy: 'Retain' })];
}

/** The copy that is left if every one of these disks survives. */
export function retainedCopy(cluster: ClusterView, disks: Disk[]): Copy | undefined {
  if (!disks.every(disk => disk.fate === 'survives')) return undefined;
  const names = disks.map(disk => disk.volume?.name);
  return {
    kind: 'volume',
    name: names[0],
    what: `the retained ${disks.length > 1 ? 'volumes' : 'volume'} ${codeList(names)}`,
    needs: [disksHandle(cluster)],
  };
}

export const DUMP_VOLUMES =
  'Include PersistentVolumes and StorageClasses in the live state to find out.';

function bytesOf(quantity: string): number | undefined {
  const [, amount, prefix, binary] = /^(\d+(?:\.\d+)?)(?:([kKMGTPE])(i)?)?$/.exec(quantity) ?? [];
  const power = prefix ? 'KMGTPE'.indexOf(prefix.toUpperCase()) + 1 : 0;
  return amount ? Number(amount) * (binary ? 1024 : 1000) ** power : undefined;
}

export function sizeSetting(field: string, size: string | undefined): Setting {
  return { role: 'storage', field, value: size ?? null, level: size ? bytesOf(size) : undefined };
}
