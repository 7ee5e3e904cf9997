import type { ObjectRef } from '../../../model/KubeObject';
import { nameBeside } from '../../../restore/manifests';
import type { DraftWay, Scene } from '../../../restore/Restorer';
import {
  isTaken,
  rebindSteps,
  type SavedClaim,
  TAKEN,
  volumeWay,
} from '../../../restore/savedClaims';
import { present } from '../../../support/collections';
import type { Json } from '../../../support/json';
import { code } from '../../../support/wording';
import { markOf, markPrefixOf, tablespaceSuffix } from '../kinds';
import type { ClusterFacts } from './facts';
import { Rebuild } from './Rebuild';

function instanceOf({ labels, name }: SavedClaim): string {
  return markOf(labels, 'instanceName') ?? name.replace(/-(?:wal|tbs-.*)$/, '');
}

/** A new Cluster adopts the ownerless claims that have its label and a serial, and bootstraps nothing. */
function adoptable(
  claim: SavedClaim,
  { more }: ClusterFacts,
  ref: ObjectRef,
): { name: string } & Json {
  const prefix = markPrefixOf(ref);
  const serial = /\d+$/.exec(instanceOf(claim))?.[0] ?? '1';
  const instance = `${ref.name}-${serial}`;
  const suffix = claim.name.slice(instanceOf(claim).length);
  const tablespace = more?.tablespaces?.find(({ name = '' }) => suffix === tablespaceSuffix(name));
  const role = suffix === '-wal' ? 'PG_WAL' : 'PG_TABLESPACE';
  return {
    name: instance + suffix,
    labels: {
      [`${prefix}/cluster`]: ref.name,
      [`${prefix}/instanceName`]: instance,
      [`${prefix}/instanceRole`]: 'primary',
      [`${prefix}/pvcRole`]: suffix ? role : 'PG_DATA',
      [`${prefix}/tablespaceName`]: tablespace?.name,
    },
    annotations: { [`${prefix}/nodeSerial`]: serial },
  };
}

export function fromVolumes(facts: ClusterFacts, scene: Scene, old: ObjectRef): DraftWay[] {
  const { instances, lostAt, namesake, cluster } = scene;
  const ofPrimary = instances.find(([first]) => instanceOf(first) === facts.primary);
  const isDoubted = (claims: SavedClaim[]): boolean => Boolean(volumeWay(claims, lostAt).doubt);
  // A replica's disks may lag, so they are offered only where the primary's are not certain.
  const chosen =
    ofPrimary && !isDoubted(ofPrimary)
      ? [ofPrimary]
      : present([
          ofPrimary,
          instances.find(one => one !== ofPrimary && !(ofPrimary && isDoubted(one))),
        ]);
  return chosen.map(claims => {
    const way = volumeWay(claims, lostAt);
    if (isTaken(claims)) return { ...way, steps: [TAKEN] };
    // Claims that have stayed are named after the old Cluster, and only one of its name adopts them.
    const needsName = claims.some(({ remains }) => remains === 'claim');
    const name = namesake && !needsName ? nameBeside(cluster, old) : old.name;
    const rebuild = new Rebuild(facts, scene, old, name);
    const before = present([
      !lostAt && {
        text: `These steps are for after the loss of ${code(old.name)}, and not before.`,
      },
      namesake &&
        needsName && {
          text: `The new ${code(name)} has not adopted the old claims. Unless it does, save what it has written and delete it, which takes only the claims that it owns.`,
        },
      facts.primary !== undefined &&
        claims !== ofPrimary && {
          text: 'This instance was a replica, and may lack the last writes.',
        },
      ...rebindSteps(claims, claim => adoptable(claim, facts, rebuild.ref)),
      {
        text: 'Check that the claims are `Bound`. The Cluster adopts them and skips its bootstrap; without them it starts empty.',
      },
    ]);
    return { ...way, steps: rebuild.steps({ initdb: rebuild.application }, before) };
  });
}
