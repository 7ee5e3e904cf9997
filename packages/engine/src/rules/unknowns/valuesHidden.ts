import { isDatabaseType } from '../../cloud/CloudType';
import type { JoinedChange } from '../../join/JoinedChange';
import { shortAddress } from '../../join/KnownDatabase';
import { kindOf } from '../../kubernetes/kinds';
import { groupOf } from '../../kubernetes/KubeObject';
import { isGenericManifest, kindOfType } from '../../plans/manifests';
import { code } from '../../support/wording';
import type { Rule } from '../Rule';
import { CHECK_WITH_LIVE_STATE, planAsJson } from '../shared/commands';
import { explain } from '../shared/explain';

function hidesUpdate({ change, type }: JoinedChange): boolean {
  if (change.action !== 'update' || (change.before && change.after)) return false;
  const named = kindOfType(change.type);
  const kind = named && kindOf({ group: groupOf(named.apiVersion), kind: named.kind });
  return (
    isDatabaseType(type) ||
    type?.role === 'parameters' ||
    isGenericManifest(change.type) ||
    Boolean(kind?.settings) ||
    named?.kind === 'StorageClass'
  );
}

function hidesKind({ change, deletes, database, sightings }: JoinedChange): boolean {
  if (!deletes || database || !isGenericManifest(change.type)) return false;
  return !change.before || sightings.some(({ object }) => !object.kind);
}

export const valuesHidden: Rule = {
  id: 'values-hidden',
  title: 'Values hidden',
  description:
    'The input does not show what an update to a database changes, or which kind of Kubernetes object is deleted.',
  verdicts: ['unknown'],
  essential: true,
  change(joined, plan) {
    const address = code(shortAddress(joined.change.address));
    if (hidesKind(joined)) {
      const { cause, remedy } = explain(joined, plan);
      return {
        verdict: 'unknown',
        headline: `Applying this plan deletes the Kubernetes object of ${address}, and this input does not show its kind.`,
        cause,
        remedy: { ...remedy, steps: [...remedy.steps, planAsJson(joined), CHECK_WITH_LIVE_STATE] },
      };
    }
    if (!hidesUpdate(joined)) return undefined;
    return {
      verdict: 'unknown',
      headline: `This input does not show what changes on ${address}.`,
      cause: 'An update can delete backups or lift a safeguard, and only its values would tell.',
      remedy: { summary: 'Check a form of the plan that has values.', steps: [planAsJson(joined)] },
    };
  },
};
