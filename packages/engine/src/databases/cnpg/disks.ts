import type { Sighting } from '../../kubernetes/Kind';
import type { KubeObject } from '../../kubernetes/KubeObject';
import type { Holding } from '../../report';
import { indexBy, present } from '../../support/collections';
import { code, codeList } from '../../support/wording';
import type { Copy } from '../Assessment';
import {
  claim,
  classFate,
  cnpgLink,
  type DiskFate,
  diskFate,
  disksHandle,
  DUMP_VOLUMES,
  namespaceHandle,
  objectHandle,
} from '../volumes';
import type { ClusterBody } from './kinds';

interface ClaimedDisk extends DiskFate {
  claim: KubeObject;
}

export interface Disks {
  /** The claims of each instance that has a data volume. */
  instances: ClaimedDisk[][];
  /** Whether a new Cluster of this name would find claims to adopt. */
  outliveCluster: boolean;
  copies: Copy[];
  holdings: Holding[];
  loss: string;
  doubt?: string;
  classNames: string[];
}

function classNameOf({ spec }: ClusterBody): string | undefined {
  return spec?.storage?.storageClass ?? spec?.storage?.pvcTemplate?.storageClassName;
}

/** An instance can be started again only from all of its volumes. */
function instanceCopy(disks: ClaimedDisk[], { cluster }: Sighting): Copy | undefined {
  if (disks.every(disk => disk.fate === 'survives')) {
    const names = codeList(disks.map(disk => disk.volume?.name));
    return {
      what: `the retained ${disks.length > 1 ? 'volumes' : 'volume'} ${names}`,
      needs: [disksHandle(cluster)],
    };
  }
  if (disks.some(disk => disk.claim.owners?.length)) return undefined;
  return {
    what: `the claim ${code(disks[0].claim.name)}, which the Cluster does not own`,
    needs: [
      namespaceHandle(cluster, disks[0].claim.namespace),
      ...disks.map(disk => objectHandle(cluster, disk.claim)),
    ],
  };
}

function describeLoss(disks: DiskFate[], areVisible: boolean): string {
  const deleted = disks.filter(disk => disk.fate === 'deleted');
  if (!deleted.length) return '';
  const all =
    { 1: 'Its volume is', 2: 'Both its volumes are' }[areVisible ? disks.length : 0] ??
    'Its volumes are';
  const which =
    deleted.length === disks.length
      ? all
      : `${deleted.length} of its ${disks.length} volumes ${deleted.length === 1 ? 'is' : 'are'}`;
  return `${which} deleted (${deleted[0].reason}).`;
}

export function disksOf(body: ClusterBody, sighting: Sighting): Disks {
  const { object, cluster, seen } = sighting;
  const claimed = cluster
    .find(cnpgLink(object.namespace, object.name), claim)
    .map(found => ({ ...diskFate(cluster, found), claim: found }));
  const byInstance = indexBy(claimed, ({ claim: { labels, name } }) => [
    labels?.['cnpg.io/instanceName'] ?? name.replace(/-(?:wal|tbs-.*)$/, ''),
  ]);
  const instances = [...byInstance.values()].filter(disks =>
    disks.some(disk => (disk.claim.labels?.['cnpg.io/pvcRole'] ?? 'PG_DATA') === 'PG_DATA'),
  );
  const className = classNameOf(body);
  const fromSpec: DiskFate =
    seen === 'partial' && !className
      ? { fate: 'unknown', reason: 'its volumes are not visible' }
      : classFate(cluster, className);
  const disks = claimed.length ? claimed : [fromSpec];
  const doubtful = (claimed.length ? instances : [disks])
    .find(own => own.every(disk => disk.fate !== 'deleted'))
    ?.find(disk => disk.fate === 'unknown');
  return {
    instances,
    outliveCluster: instances.some(own => own.every(disk => !disk.claim.owners?.length)),
    copies: present(instances.map(own => instanceCopy(own, sighting))).slice(0, 1),
    holdings: claimed.map(disk => ({
      kind: 'volume',
      name: disk.claim.name,
      fate: disk.claim.owners?.length ? disk.fate : 'survives',
    })),
    loss: describeLoss(disks, claimed.length > 0),
    doubt:
      doubtful &&
      `Its claims are deleted, and whether a disk survives cannot be told: ${doubtful.reason}. ${DUMP_VOLUMES}`,
    classNames: [...new Set(present([className, ...disks.map(disk => disk.className)]))],
  };
}
