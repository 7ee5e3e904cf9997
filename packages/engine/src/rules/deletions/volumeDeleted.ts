import { clusterOfClaim } from '../../databases/cnpg/cluster';
import { claim, diskFate, retainVolume, volume } from '../../databases/volumes';
import { deletionOfClaim } from '../../join/claims';
import type { JoinedChange } from '../../join/JoinedChange';
import type { JoinedPlan } from '../../join/JoinedPlan';
import { knowObject } from '../../join/KnownDatabase';
import type { Sighting } from '../../kubernetes/Kind';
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
