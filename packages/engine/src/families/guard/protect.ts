import { annotate, kubectl, patchSpec } from '../../kubernetes/kubectl';
import type { Sighting } from '../../model/Kind';
import type { ObjectRef } from '../../model/KubeObject';
import type { Remedy, RemedyStep } from '../../report';
import { present } from '../../support/collections';
import { code } from '../../support/wording';
import { claim } from '../kubernetes/claim';
import { statefulSet } from '../workloads/kinds';
import { type Fault, faultIn, guardBinding } from './kinds';
import { ALLOW_DELETE, GUARD_GROUP, GUARD_NAME, GUARDED } from './policy';
import {
  definitionOf,
  isAllowed,
  isAnotherOperators,
  isLabelled,
  isRecognized,
  namespaceOf,
  ownersOf,
} from './refuses';

function apply(text: string, file: string): RemedyStep {
  return { text, code: `kubectl apply -f deploy/${file}.yaml`, language: 'shell' };
}

const MENDS: Record<Fault, RemedyStep> = {
  absent: apply('Install the deletion guard, once for the cluster.', 'deletion-guard'),
  edited: apply(
    'The installed guard was edited or is of another version, so it does not count. Replace it.',
    'deletion-guard',
  ),
  unread: apply(
    'Whether the deletion guard is installed cannot be read. Update the role, and install the guard if it is not.',
    'cluster-role',
  ),
  warns: patchSpec(
    'The deletion guard only warns. Make it refuse.',
    { group: GUARD_GROUP, kind: guardBinding.kind, namespace: '', name: GUARD_NAME },
    { validationActions: ['Deny'] },
  ),
};

function label(text: string, object: ObjectRef, pair: string): RemedyStep {
  return kubectl(text, 'label', object, '--overwrite', pair);
}

/** What the guard needs of a claim that is a database of its own. */
function claimSteps(sighting: Sighting, engine = 'postgres'): RemedyStep[] {
  const takers = ownersOf(sighting).filter(
    owner => statefulSet.is(owner.object) && !isRecognized(owner),
  );
  return present([
    !isRecognized(sighting) &&
      label(
        'The guard tells a claim by an engine in its name or labels.',
        sighting.object,
        `engine=${engine}`,
      ),
    ...takers.map(({ object }) =>
      patchSpec('Keep the claim when its StatefulSet goes.', object, {
        persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Retain' },
      }),
    ),
  ]);
}

export function protect(sighting: Sighting, engine?: string): Remedy | undefined {
  const { object, cluster } = sighting;
  const isClaim = claim.is(object);
  if (isClaim && isAnotherOperators(object)) return undefined;
  const fault = faultIn(cluster);
  const home = namespaceOf(sighting);
  const scope = object.namespace
    ? (home?.object ?? { group: '', kind: 'Namespace', namespace: '', name: object.namespace })
    : object;
  const allowed = present([sighting, home, definitionOf(sighting), ...ownersOf(sighting)])
    .map(one => one.object)
    .filter(isAllowed);
  return {
    summary: 'Put it under the deletion guard.',
    steps: present([
      fault && MENDS[fault],
      !isLabelled(scope) &&
        label(`Guard the ${scope.kind} ${code(scope.name)}.`, scope, `${GUARDED}=true`),
      ...(isClaim ? claimSteps(sighting, engine) : []),
      ...allowed.map(one =>
        annotate(
          `The deletion of the ${one.kind} ${code(one.name)} is allowed. Take that back, unless it is about to go.`,
          one,
          `${ALLOW_DELETE}-`,
        ),
      ),
    ]),
  };
}
