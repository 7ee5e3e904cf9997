import type { Assessment, Copy, Deletion, Recreation } from '../model/Assessment';
import { classHandle, namespaceHandle, objectHandle } from '../model/handles';
import type { Sighting } from '../model/Kind';
import type { KubeObject } from '../model/KubeObject';
import type { Holding, RemedyStep } from '../report';
import { indexBy, present } from '../support/collections';
import { code, sentences } from '../support/wording';
import { link } from './links';
import {
  CLAIM,
  type Disk,
  diskOf,
  diskOfClass,
  DUMP_VOLUMES,
  retainedCopy,
  retainVolume,
} from './volumes';

interface ClaimedDisk extends Disk {
  claim: KubeObject;
  goesWithOwner: boolean;
}

/** How an operator lays a database out over its claims. */
export interface DiskLayout {
  /** The class that its spec asks for. */
  className?: string;
  instanceOf(claim: KubeObject): string;
  /** Whether the operator deletes even the claims that the database's object does not own. */
  deletesClaims?: boolean;
  /** False for the claims beside the main one, such as that of the WAL. */
  isData(claim: KubeObject): boolean;
}

export interface Disks {
  /** The claims of each instance that has a data volume. */
  instances: ClaimedDisk[][];
  claims: KubeObject[];
  /** Whether a new database of this name would find claims to adopt. */
  outliveOwner: boolean;
  copies: Copy[];
  holdings: Holding[];
  loss: string;
  doubt?: string;
  classNames: string[];
}

const ADOPTS_CLAIMS: Recreation = {
  startsFrom: 'volumes',
  text: 'Created again, it adopts the claims that are left, with their data.',
};

/** An instance can be started again only from all of its volumes. */
function instanceCopy(disks: ClaimedDisk[], { object, cluster }: Sighting): Copy | undefined {
  const retained = retainedCopy(cluster, disks);
  if (retained || disks.some(disk => disk.goesWithOwner)) return retained;
  return {
    kind: 'volume',
    name: disks[0].claim.name,
    what: `the claim ${code(disks[0].claim.name)}, which the ${object.kind} does not own`,
    needs: [
      namespaceHandle(cluster, disks[0].claim.namespace),
      ...disks.map(disk => objectHandle(cluster, disk.claim)),
    ],
  };
}

function describeLoss(disks: Disk[], areVisible: boolean): string {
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

/** What deleting a database's object does to its disks. */
export function disksOf(sighting: Sighting, layout: DiskLayout): Disks {
  const { object, cluster, seen } = sighting;
  const { className, instanceOf, isData } = layout;
  const claimed = cluster.find(link.partsOf(object), CLAIM).map(found => ({
    ...diskOf(cluster, found),
    claim: found,
    goesWithOwner: layout.deletesClaims || Boolean(found.owners?.length),
  }));
  const instances = [...indexBy(claimed, disk => [instanceOf(disk.claim)]).values()].filter(disks =>
    disks.some(disk => isData(disk.claim)),
  );
  const fromSpec: Disk =
    seen === 'partial' && !className
      ? { fate: 'unknown', reason: 'its volumes are not visible' }
      : diskOfClass(cluster, className);
  const disks = claimed.length ? claimed : [fromSpec];
  const doubtful = (claimed.length ? instances : [disks])
    .find(own => own.every(disk => disk.fate !== 'deleted'))
    ?.find(disk => disk.fate === 'unknown');
  return {
    instances,
    claims: claimed.map(disk => disk.claim),
    outliveOwner: instances.some(own => own.every(disk => !disk.goesWithOwner)),
    copies: present(instances.map(own => instanceCopy(own, sighting))).slice(0, 1),
    holdings: claimed.map(disk => ({
      kind: 'volume',
      name: disk.claim.name,
      fate: disk.goesWithOwner ? disk.fate : 'survives',
    })),
    loss: describeLoss(disks, claimed.length > 0),
    doubt:
      doubtful &&
      `Its claims are deleted, and whether a disk survives cannot be told: ${doubtful.reason}. ${DUMP_VOLUMES}`,
    classNames: [...new Set(present([className, ...disks.map(disk => disk.className)]))],
  };
}

/** Losing one claim leaves the other instances, which the database's own deletion would not. */
function copiesWithout(
  lost: KubeObject,
  { instances }: Disks,
  { object, cluster }: Sighting,
): Copy[] {
  const others = instances
    .filter(disks => disks.every(one => one.claim.name !== lost.name))
    .map((disks): Copy => ({
      kind: 'replica',
      name: disks[0].claim.name,
      what: `the instance on ${code(disks[0].claim.name)}`,
      needs: [
        objectHandle(cluster, object),
        namespaceHandle(cluster, lost.namespace),
        ...disks.map(one => objectHandle(cluster, one.claim)),
      ],
    }));
  return present([retainedCopy(cluster, [diskOf(cluster, lost)]), ...others]);
}

/** What a family knows of a database beside its disks. */
export interface OffDisk {
  copies: Copy[];
  holdings: Holding[];
  /** Why there may be a copy that cannot be seen. */
  doubt?: string;
  /** What to say where none survives. */
  noCopy: string;
  backUp: RemedyStep;
  uses: string[];
  recreation?: Recreation;
}

type OnDisks = Pick<
  Assessment,
  | 'policy'
  | 'holdings'
  | 'claims'
  | 'instances'
  | 'recreation'
  | 'deletion'
  | 'deletionOfClaim'
  | 'uses'
>;

/** The part of an assessment that is the same for every operator whose data is on claims. */
export function assessOnDisks(sighting: Sighting, disks: Disks, off: OffDisk): OnDisks {
  const [first = []] = disks.instances;
  const deletion: Deletion = {
    copies: [...off.copies, ...disks.copies],
    doubt: sighting.cluster.isKnown
      ? sentences(off.doubt, disks.doubt) || undefined
      : `Its ${off.doubt ? 'volumes and backups' : 'volumes'} cannot be seen from the plan; check it against the live cluster to learn what survives.`,
    loss: sentences(disks.loss, !off.doubt && off.noCopy),
    safeguards: [off.backUp, ...first.flatMap(retainVolume)],
  };
  return {
    policy:
      first[0] && first[0].fate !== 'unknown'
        ? {
            value: first[0].fate === 'survives' ? 'retain volumes' : 'delete volumes',
            origin: first[0].reason,
          }
        : undefined,
    holdings: [...disks.holdings, ...off.holdings],
    claims: disks.claims,
    instances: disks.instances,
    recreation: disks.outliveOwner ? ADOPTS_CLAIMS : off.recreation,
    deletion,
    deletionOfClaim: lost => ({
      ...deletion,
      copies: [...copiesWithout(lost, disks, sighting), ...deletion.copies],
    }),
    uses: [...off.uses, ...disks.classNames.map(classHandle)],
  };
}
