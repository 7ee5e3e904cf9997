import { nameOfRelated } from '../../cloud/references';
import type { JoinedChange } from '../../join/JoinedChange';
import { isDatabaseType } from '../../model/CloudType';
import { present } from '../../support/collections';
import { code, codeList, sentences } from '../../support/wording';
import { ASSESSED, type Clearance, type Rule, unrelated } from '../Rule';
import { deletedDependency } from '../shared/dependencies';
import { explain } from '../shared/explain';
import { cascadeFindings } from '../shared/losses';
import { withSuccessors } from '../shared/restored';

/** Such as "the Namespace `shop`". */
export function labelOf({ type, change, sightings, name: fallback }: JoinedChange): string {
  const isCloud = type && !isDatabaseType(type);
  const name = isCloud
    ? nameOfRelated(type, change.before?.values ?? {})
    : sightings[0]?.object.name;
  return `the ${isCloud ? type.label : sightings[0]?.object.kind} ${code(name || fallback)}`;
}

/** For a change that sets off no cascade. */
function clearanceOf({
  change,
  deletes,
  type,
  kind,
  objectType,
}: JoinedChange): Clearance | undefined {
  if (deletes) {
    const isOfNoKindRead = objectType && change.before && !change.before.object;
    return isOfNoKindRead
      ? unrelated('Its kind holds no data, and owns nothing that does.')
      : undefined;
  }
  const keepsContents =
    kind?.updateKeepsContents || type?.role === 'scope' || type?.role === 'kubernetes-cluster';
  return keepsContents ? ASSESSED : undefined;
}

export const containerDeleted: Rule = {
  id: 'container-deleted',
  title: 'What holds a database is deleted',
  description:
    'A plan deletes a namespace, CRD, release, application, composite or other owner, a Kubernetes cluster, or a resource group or project. Each database in it is named; where its contents cannot be seen, the verdict is unknown.',
  verdicts: ['destructive', 'unknown', 'caution'],
  essential: true,
  change(joined, plan) {
    if (
      joined.deletes &&
      !joined.database &&
      joined.change.before?.values?.deletion_policy === 'ABANDON'
    )
      return unrelated('Its deletion policy is `ABANDON`, so it stays.');
    const scope = deletedDependency(joined, plan, 'scope');
    const cascade = scope
      ? {
          victims: scope.users.map(database => ({ database })),
          hops: [],
          unseen: 'it can hold resources that other roots manage',
        }
      : joined.cascade;
    if (!cascade) return clearanceOf(joined);
    const container = labelOf(joined);
    const victims = cascade.victims.filter(({ database }) => !plan.deletesDirectly(database));
    if (!victims.length && !cascade.unseen)
      return cascade.victims.length ? ASSESSED : unrelated('No database goes with it.');
    const clusters = [...new Set(present(victims.map(({ database }) => database.cluster)))];
    const isAmbiguous =
      clusters.length > 1 && (joined.sightings.length > 1 || joined.type?.role === 'container');
    return cascadeFindings({ ...cascade, victims }, container, (database, guard) => {
      const explanation = explain(joined, plan);
      // A database's own guards do not hold against the deletion of its account.
      const deletion = scope
        ? { ...database.deletion, kept: undefined, blocked: undefined }
        : database.deletion;
      return {
        ...explanation,
        database,
        consequence: plan.consequenceOf({ ...database, deletion }, joined, guard),
        actor: 'Applying this plan',
        cause: sentences(
          `The plan does not name it, but ${joined.change.action === 'update' ? 'reinstalls' : 'deletes'} ${container}, which holds it.`,
          explanation.cause,
          isAmbiguous &&
            `That exists in ${codeList(clusters)}, and the plan does not say which; bind its root to a cluster.`,
        ),
      };
    }).map(finding => withSuccessors(finding, plan));
  },
};
