import { ackController } from '../../databases/ack/controller';
import { POLICY_ANNOTATION } from '../../databases/ack/policy';
import { volume } from '../../databases/volumes';
import type { Edit } from '../../join/edits';
import type { JoinedChange } from '../../join/JoinedChange';
import type { Rule } from '../Rule';
import { editCaution, loweredIn, subjectOf } from '../shared/updates';

/** Namespaces, controllers and volumes carry a policy for the databases that use them. */
function inheritedPolicies({ change: { action, before, after } }: JoinedChange): Edit[] {
  if (action !== 'update' || !before?.object || !after?.object) return [];
  const edit = (field: string, from: string | undefined, to: string | undefined): Edit => ({
    role: 'retain',
    field,
    from: { role: 'retain', field, value: from ?? null },
    to: { role: 'retain', field, value: to ?? null },
  });
  if (volume.is(before.object)) {
    const [from, to] = [before.object, after.object].map(
      one => volume.bodyOf(one).spec?.persistentVolumeReclaimPolicy,
    );
    return from === 'Retain' && to === 'Delete'
      ? [edit('persistentVolumeReclaimPolicy', from, to)]
      : [];
  }
  if (ackController.is(before.object)) {
    const [from, to] = [before.object, after.object].map(one => ackController.bodyOf(one).policy);
    return from === 'retain' && to === 'delete' ? [edit('--deletion-policy', from, to)] : [];
  }
  const [old = {}, next = {}] = [before.object.annotations, after.object.annotations];
  return Object.keys({ ...old, ...next })
    .filter(
      key =>
        key.endsWith(`.${POLICY_ANNOTATION}`) && old[key] !== 'delete' && old[key] !== next[key],
    )
    .filter(key => !next[key] || next[key] === 'delete')
    .map(key => edit(key, old[key], next[key]));
}

export const policyTurnedToDelete: Rule = {
  id: 'policy-turned-to-delete',
  title: 'Policy turned to delete',
  description: 'A plan changes a deletion policy from keeping a database to deleting it.',
  verdicts: ['caution'],
  change: joined =>
    editCaution(
      joined.database ? loweredIn(joined, 'retain') : inheritedPolicies(joined),
      joined.database
        ? `After this plan, deleting ${subjectOf(joined)} can delete its data.`
        : `After this plan, ${subjectOf(joined)} no longer keeps the data of a deleted database.`,
      'Keep the retaining policy, unless a deletion is planned next.',
    ),
};
