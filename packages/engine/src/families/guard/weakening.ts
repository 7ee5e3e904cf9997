import { lowers } from '../../join/edits';
import type { JoinedChange } from '../../join/JoinedChange';
import type { Edit, Setting } from '../../model/Assessment';
import type { KubeObject } from '../../model/KubeObject';
import { faultOf, isPartOfGuard } from './kinds';
import { ALLOW_DELETE, GUARDED } from './policy';
import { isAllowed, isLabelled } from './refuses';

function marksOf(object: KubeObject): Setting[] {
  const mark = (field: string, value: string | undefined, guards: boolean): Setting => ({
    role: 'safeguard',
    field,
    value: value ?? null,
    level: Number(guards),
  });
  // On anything else in a namespace, the label means nothing.
  const isScope = !object.namespace;
  return [
    mark(GUARDED, object.labels?.[GUARDED], isScope && isLabelled(object)),
    mark(ALLOW_DELETE, object.annotations?.[ALLOW_DELETE], !isAllowed(object)),
  ];
}

export function markEdits(before: KubeObject, after: KubeObject): Edit[] {
  const next = marksOf(after);
  return marksOf(before).map((from, index) => ({
    role: from.role,
    field: from.field,
    from,
    to: next[index],
  }));
}

/** Whether an update leaves the policy or its binding other than shipped, unless it was so before. */
export function weakensPolicy({ change, sightings }: JoinedChange): boolean {
  const { action, before, after } = change;
  const [sighting] = sightings;
  if (action !== 'update' || !sighting || !isPartOfGuard(sighting.object)) return false;
  const { registry } = sighting.cluster;
  // A policy that differs may be another version's, which did guard.
  const wasWarning = before?.complete && faultOf(before.object, registry) === 'warns';
  const isSame =
    before?.complete && JSON.stringify(before.object?.body) === JSON.stringify(after?.object?.body);
  return !wasWarning && !isSame && !(after?.complete && !faultOf(after.object, registry));
}

export function isWeakenedBy(joined: JoinedChange): boolean {
  const isMark = ({ field }: Edit): boolean => field === GUARDED || field === ALLOW_DELETE;
  return joined.edits.filter(isMark).some(lowers) || weakensPolicy(joined);
}
