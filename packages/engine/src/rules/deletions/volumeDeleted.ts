import type { Copy, Deletion } from '../../databases/Assessment';
import { clusterOfClaim, cnpgCluster } from '../../databases/cnpg/cluster';
import { disksOf } from '../../databases/cnpg/disks';
import {
  claim,
  diskFate,
  disksHandle,
  namespaceHandle,
  objectHandle,
  retainVolume,
  volume,
} from '../../databases/volumes';
import type { JoinedChange } from '../../join/JoinedChange';
import type { JoinedPlan } from '../../join/JoinedPlan';
import { type KnownDatabase, knowObject } from '../../join/KnownDatabase';
import type { Sighting } from '../../kubernetes/Kind';
import { present } from '../../support/collections';
import { code } from '../../support/wording';
import { compareFindings } from '../../verdicts';
import type { FindingDraft, Rule } from '../Rule';
import { explain } from '../shared/explain';
import { subjectOf } from '../shared/updates';

/** The claim that an object is, or is bound to. */
function claimOf(sighting: Sighting): Sighting | undefined {
  const { object, cluster } = sighting;
  if (claim.is(object)) return sighting;
  const { namespace = '', name = '' } = volume.bodyOf(object).spec?.claimRef ?? {};
  const bound = cluster.get(claim, namespace, name);
  return bound && { object: bound, cluster, seen: 'live' };
}

/** Losing one claim leaves the other instances, which the Cluster's own deletion would not. */
function deletionOfClaim(database: KnownDatabase, { object, cluster }: Sighting): Deletion {
  if (!database.sighting || !cnpgCluster.is(database.sighting.object)) return database.deletion;
  const disk = diskFate(cluster, object);
  const owner = objectHandle(cluster, database.sighting.object);
  const others = disksOf(cnpgCluster.bodyOf(database.sighting.object), database.sighting)
    .instances.filter(disks => disks.every(one => one.claim.name !== object.name))
    .map((disks): Copy => ({
      what: `the instance on ${code(disks[0].claim.name)}`,
      needs: [
        owner,
        namespaceHandle(cluster, object.namespace),
        ...disks.map(one => objectHandle(cluster, one.claim)),
      ],
    }));
  const retained = disk.fate === 'survives' && {
    what: `the retained volume ${code(disk.volume?.name)}`,
    needs: [disksHandle(cluster)],
  };
  return {
    ...database.deletion,
    copies: present([retained, ...others, ...database.deletion.copies]),
  };
}

function judge(sighting: Sighting, joined: JoinedChange, plan: JoinedPlan): FindingDraft {
  const { cause, remedy } = explain(joined, plan);
  const claimed = claimOf(sighting);
  const database =
    claimed && knowObject(clusterOfClaim(claimed) ?? claimed, plan.surroundings.origin);
  if (!claimed || !database) {
    return {
      verdict: sighting.object.name ? 'caution' : 'unknown',
      headline: `Applying this plan deletes the ${sighting.object.kind} ${subjectOf(joined)}.`,
      cause,
      survives: sighting.object.name
        ? 'Nothing shows that it holds a database, but its files may go with it.'
        : 'This input does not show what it holds.',
      remedy,
    };
  }
  const { outcome, survives } = plan.fateOf(
    { ...database, deletion: deletionOfClaim(database, claimed) },
    joined,
  );
  return {
    verdict: 'destructive',
    database,
    subject: 'volume',
    outcome,
    headline: `Applying this plan deletes ${subjectOf(joined)}, a data volume of ${code(database.name)}.`,
    cause,
    survives,
    remedy: {
      ...remedy,
      steps: [...remedy.steps, ...retainVolume(diskFate(claimed.cluster, claimed.object))],
    },
  };
}

export const volumeDeleted: Rule = {
  id: 'volume-deleted',
  title: 'Volume deleted',
  description:
    'A plan deletes a claim or a volume that holds a database’s data. Deleting any other claim is a caution.',
  verdicts: ['destructive', 'unknown', 'caution'],
  essential: true,
  change(joined, plan) {
    if (!joined.deletes || joined.database) return undefined;
    // Of namesakes in several clusters, the worst counts.
    return joined.sightings
      .filter(({ object }) => claim.is(object) || volume.is(object))
      .map(sighting => judge(sighting, joined, plan))
      .sort(compareFindings)[0];
  },
};
