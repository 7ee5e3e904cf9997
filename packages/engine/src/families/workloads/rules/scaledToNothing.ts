import { cascadeFrom, takenBy } from '../../../join/cascade';
import { consequenceOf } from '../../../model/consequence';
import { labelOf } from '../../../rules/deletions/containerDeleted';
import type { Rule } from '../../../rules/Rule';
import { explained } from '../../../rules/shared/explain';
import { cascadeFindings } from '../../../rules/shared/losses';
import { madeClaims, statefulSet, workloadOf } from '../kinds';

export const scaledToNothing: Rule = {
  id: 'scaled-to-nothing',
  title: 'Scaled to zero with its claims',
  description:
    'A plan scales a StatefulSet that runs a database to zero while `whenScaled` is `Delete`, which deletes every claim.',
  verdicts: ['destructive'],
  essential: true,
  change(joined, plan) {
    const { action, before, after } = joined.change;
    if (action !== 'update' || joined.kind !== statefulSet) return undefined;
    const [old, next] = [workloadOf(before?.object), workloadOf(after?.object)];
    if (next?.replicas !== 0 || old?.replicas === 0) return undefined;
    const contents = joined.sightings.map(sighting => {
      const body = statefulSet.bodyOf(sighting.object);
      const policy = next.whenScaled ?? (after?.complete ? 'Retain' : body.whenScaled);
      return takenBy(sighting, { objects: policy === 'Delete' ? madeClaims(body, sighting) : [] });
    });
    const cascade = cascadeFrom(contents, plan.surroundings.origin);
    return cascadeFindings(cascade, labelOf(joined), database => ({
      database,
      consequence: consequenceOf(database.deletion, cascade.doomed),
      actor: 'Applying this plan',
      trigger: 'edited',
      ...explained(
        `It scales ${labelOf(joined)} to zero, and \`whenScaled: Delete\` deletes the claim of each instance that goes.`,
        'Set `whenScaled` to `Retain` first.',
      ),
    }));
  },
};
