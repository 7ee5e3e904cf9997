import { withoutClaim } from '../../../join/cascade';
import type { JoinedChange } from '../../../join/JoinedChange';
import type { JoinedPlan } from '../../../join/JoinedPlan';
import { knowObject, ownerOfClaim } from '../../../join/know';
import { diskOf, retainVolume, volume } from '../../../kubernetes/volumes';
import type { Sighting } from '../../../model/Kind';
import type { FindingDraft, Rule } from '../../../rules/Rule';
import { explain } from '../../../rules/shared/explain';
import { nameOf } from '../../../rules/shared/updates';
import { code } from '../../../support/wording';
import { compareFindings } from '../../../verdicts';
import { claim } from '../claim';

/** The claim that an object is, or is bound to. */
function claimOf(sighting: Sighting): Sighting | undefined {
  const { object, cluster } = sighting;
  if (claim.is(object)) return sighting;
  const { namespace = '', name = '' } = volume.bodyOf(object).spec?.claimRef ?? {};
  const bound = cluster.get(claim, namespace, name);
  return bound && { object: bound, cluster, seen: 'live' };
}

function judge(sighting: Sighting, joined: JoinedChange, plan: JoinedPlan): FindingDraft {
  const { remedy, ...explanation } = explain(joined, plan);
  const claimed = claimOf(sighting);
  const database =
    claimed && knowObject(ownerOfClaim(claimed) ?? claimed, plan.surroundings.origin);
  if (!claimed || !database) {
    return {
      verdict: sighting.object.name ? 'caution' : 'unknown',
      headline: `Applying this plan deletes the ${sighting.object.kind} ${nameOf(joined)}.`,
      ...explanation,
      survives: sighting.object.name
        ? 'Nothing shows that it holds a database, but its files may go with it.'
        : 'This input does not show what it holds.',
      remedy,
    };
  }
  const { outcome, survives, copies } = plan.consequenceOf(
    withoutClaim(database, claimed.object),
    joined,
  );
  return {
    verdict: 'destructive',
    database,
    subject: 'volume',
    outcome,
    headline: `Applying this plan deletes ${nameOf(joined)}, a data volume of ${code(database.name)}.`,
    ...explanation,
    survives,
    copies,
    deletes: [claimed.object.name],
    takes: { objects: joined.sightings },
    remedy: {
      ...remedy,
      steps: [...remedy.steps, ...retainVolume(diskOf(claimed.cluster, claimed.object))],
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
