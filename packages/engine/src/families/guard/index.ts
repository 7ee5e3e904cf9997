import { annotate } from '../../kubernetes/kubectl';
import type { Family } from '../../model/Family';
import { clusterHandle, objectHandle } from '../../model/handles';
import { faultIn, guardKinds } from './kinds';
import { ALLOW_DELETE, GUARD_NAME } from './policy';
import { protect } from './protect';
import { hopsTo, refuses } from './refuses';
import { guardRemoved } from './rules/guardRemoved';
import { isWeakenedBy, markEdits } from './weakening';

/** Our own admission policy, which is made from the other families. */
export const guardFamily: Family = {
  kinds: guardKinds,
  rules: [guardRemoved],
  marks: /^database-safety\/(?:guarded|allow-delete)$/,
  edits: markEdits,
  admission: {
    isInForce: cluster => !faultIn(cluster),
    standsOn: cluster => [
      clusterHandle(cluster),
      ...guardKinds.map(({ group, kind }) =>
        objectHandle(cluster, { group, kind, namespace: '', name: GUARD_NAME }),
      ),
    ],
    refuses,
    hopsTo,
    isWeakenedBy,
    allow: (text, object) => annotate(text, object, `${ALLOW_DELETE}=${object.name}`),
    protect,
  },
};
