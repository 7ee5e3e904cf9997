import type { ClusterView } from '../kubernetes/ClusterView';
import { defineKind, type Kind, type Sighting } from '../kubernetes/Kind';
import { patchSpec } from '../kubernetes/kubectl';
import {
  isCustomGroup,
  type KubeObject,
  objectKey,
  type ObjectRef,
} from '../kubernetes/KubeObject';
import { link } from '../kubernetes/links';
import type { Holding, RemedyStep } from '../report';
import { present } from '../support/collections';
import { engineIn } from '../support/databaseWords';
import { asList, asRecord, at, type Json } from '../support/json';
import { fields, listOf, text } from '../support/shape';
import { code } from '../support/wording';
import type { Assessment } from './Assessment';

const CNPG_CLUSTER_LABEL = 'cnpg.io/cluster';

/** The index entry of everything that belongs to a CloudNativePG Cluster. */
export function cnpgLink(namespace: string, cluster: string): string {
  return `cnpg:${namespace}/${cluster}`;
}

export function claimsLink(namespace: string): string {
  return `claims:${namespace}`;
}

export function objectHandle(cluster: ClusterView, object: ObjectRef): string {
  return `object:${cluster.status.name}/${objectKey(object)}`;
}

export function namespaceHandle(cluster: ClusterView, name: string): string {
  return objectHandle(cluster, { group: '', kind: 'Namespace', namespace: '', name });
}

/** Stands for every disk and snapshot of a cluster at its cloud provider. */
export function disksHandle(cluster: ClusterView): string {
  return `disks:${cluster.status.name}`;
}

export const storageClass = defineKind({
  group: 'storage.k8s.io',
  kind: 'StorageClass',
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

export const volume = defineKind({
  group: '',
  kind: 'PersistentVolume',
  clusterScoped: true,
  signature: ['spec.persistentVolumeReclaimPolicy', 'spec.claimRef'],
  shape: fields({
    spec: fields({
      persistentVolumeReclaimPolicy: text,
      claimRef: fields({ namespace: text, name: text }),
    }),
  }),
});

// These own claims for scratch space and metrics.
const WORKLOAD_OWNERS =
  /tekton\.dev$|argoproj\.io$|actions\.(?:github|summerwind)|kubevirt\.io$|monitoring\.coreos\.com$|velero\.io$/;

function engineOfClaim(raw: Json): string | undefined {
  const labels = Object.entries(asRecord(at(raw, 'metadata', 'labels'))).flat();
  const names = [at(raw, 'metadata', 'name'), ...labels];
  return names.map(name => engineIn(text(name) ?? '')).find(Boolean);
}

export function cnpgClusterOf(object: KubeObject): string | undefined {
  return (
    object.labels?.[CNPG_CLUSTER_LABEL] ??
    object.owners?.find(owner => owner.group === 'postgresql.cnpg.io')?.name
  );
}

interface ClaimBody {
  engine?: string;
  spec?: { volumeName?: string; storageClassName?: string };
}

export const claim: Kind<ClaimBody> = defineKind<ClaimBody>({
  group: '',
  kind: 'PersistentVolumeClaim',
  signature: ['spec.dataSourceRef', 'spec.volumeName'],
  prepare: raw => ({ ...raw, engine: engineOfClaim(raw) }),
  shape: fields({ engine: text, spec: fields({ volumeName: text, storageClassName: text }) }),
  links: (body, object) => {
    const cluster = cnpgClusterOf(object);
    const className = body.spec?.storageClassName;
    return present([
      cluster && cnpgLink(object.namespace, cluster),
      className && `class:${className}`,
      claimsLink(object.namespace),
    ]);
  },
  // A CloudNativePG claim is part of its Cluster, not a database of its own.
  holdsData: (body, object) =>
    !cnpgClusterOf(object) &&
    Boolean(
      body.engine ||
      object.owners?.some(
        owner => isCustomGroup(owner.group) && !WORKLOAD_OWNERS.test(owner.group),
      ),
    ),
  affectsFate: true,
  assess: assessClaim,
});

/** What deleting a claim does to its disk. */
export interface DiskFate {
  fate: Holding['fate'];
  reason: string;
  volume?: KubeObject;
  className?: string;
}

export function classFate(cluster: ClusterView, className: string | undefined): DiskFate {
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

export function diskFate(cluster: ClusterView, object: KubeObject): DiskFate {
  const { volumeName, storageClassName: className } = claim.bodyOf(object).spec ?? {};
  const bound = volumeName ? cluster.get(volume, '', volumeName) : undefined;
  const policy = bound && volume.bodyOf(bound).spec?.persistentVolumeReclaimPolicy;
  if (!policy) return classFate(cluster, className);
  return {
    fate: policy === 'Retain' ? 'survives' : 'deleted',
    reason: `reclaim policy ${code(policy)}`,
    volume: bound,
    className,
  };
}

export function retainVolume(disk: DiskFate): RemedyStep[] {
  if (!disk.volume || disk.fate === 'survives') return [];
  const step = 'To keep the disk whatever happens, retain its volume.';
  return [patchSpec(step, disk.volume, { persistentVolumeReclaimPolicy: 'Retain' })];
}

export const DUMP_VOLUMES =
  'Include PersistentVolumes and StorageClasses in the live state to find out.';

function assessClaim(body: ClaimBody, { object, cluster }: Sighting): Assessment {
  const disk = diskFate(cluster, object);
  return {
    name: object.name,
    kind: 'Database volume',
    isVolume: true,
    role: 'primary',
    engine: body.engine,
    health: { state: 'unknown', summary: 'Only its volume is visible' },
    policy:
      disk.fate === 'unknown'
        ? undefined
        : { value: disk.fate === 'survives' ? 'retain' : 'delete', origin: disk.reason },
    backups: 'Not reported',
    holdings: [{ kind: 'volume', name: disk.volume?.name ?? object.name, fate: disk.fate }],
    deletion: {
      copies: present([
        disk.fate === 'survives' &&
          disk.volume && {
            what: `the retained volume ${code(disk.volume.name)}`,
            needs: [disksHandle(cluster)],
          },
      ]),
      doubt:
        disk.fate === 'unknown'
          ? `Whether the disk survives cannot be told: ${disk.reason}. ${DUMP_VOLUMES}`
          : undefined,
      loss: disk.fate === 'deleted' ? `The disk is deleted with the claim (${disk.reason}).` : '',
      safeguards: [
        ...retainVolume(disk),
        { text: 'If the deletion is meant, back the data up first.' },
      ],
    },
    uses: present([disk.className && `class:${disk.className}`]),
    facts: [`Its disk: ${disk.reason}`],
  };
}

export const volumeKinds: Kind[] = [storageClass, volume, claim];
