import { namespace } from '../../containers/core';
import { claim, claimsLink, cnpgClusterOf } from '../../databases/volumes';
import type { JoinedChange } from '../../join/JoinedChange';
import type { JoinedPlan } from '../../join/JoinedPlan';
import { knowObject } from '../../join/KnownDatabase';
import { holdsData } from '../../kubernetes/kinds';
import { present } from '../../support/collections';
import { code, codeList } from '../../support/wording';
import type { FindingDraft, Rule } from '../Rule';
import { deletedDependency } from '../shared/dependencies';
import { explain } from '../shared/explain';

function ofNamespace(joined: JoinedChange, plan: JoinedPlan): FindingDraft[] {
  const namespaces = joined.sightings.filter(({ object }) => namespace.is(object));
  const names = namespaces
    .flatMap(({ object, cluster }) => cluster.find(claimsLink(object.name), claim))
    .filter(object => !holdsData(object) && !cnpgClusterOf(object))
    .map(({ name }) => name);
  if (!names.length) return [];
  return [
    {
      verdict: 'caution',
      headline: `Applying this plan deletes the Namespace ${code(namespaces[0].object.name)}, and with it ${codeList(names)}.`,
      survives:
        'Nothing shows that those claims hold a database, but their files may go with them.',
      ...explain(joined, plan),
    },
  ];
}

/** A StatefulSet's claims are not part of the release, and carry only its name as a label. */
function ofRelease(joined: JoinedChange, plan: JoinedPlan): FindingDraft[] {
  const release = deletedDependency(joined, plan, 'helm-release');
  const within = release?.values.namespace;
  if (!release || typeof within !== 'string') return [];
  const going = new Set(joined.cascade?.victims.map(({ database }) => database.id));
  const databases = plan.surroundings.clusters.flatMap(cluster =>
    cluster
      .find(claimsLink(within), claim)
      .filter(
        ({ labels, annotations }) =>
          labels?.['app.kubernetes.io/instance'] === release.name &&
          !annotations?.['meta.helm.sh/release-name'],
      )
      .map(object => knowObject({ object, cluster, seen: 'live' })),
  );
  return present(databases)
    .filter(({ id }) => !going.has(id))
    .map(database => ({
      verdict: 'caution',
      database,
      headline: `Applying this plan uninstalls ${release.label}, which stops the database on ${code(database.name)}.`,
      survives: 'The claim is not part of the release, so it stays with its data.',
      ...explain(joined, plan),
    }));
}

export const claimsAffected: Rule = {
  id: 'claims-affected',
  title: 'Claims affected',
  description:
    'A plan deletes a namespace with claims that show no sign of a database, or uninstalls a Helm release whose database stays behind on a StatefulSet’s claim.',
  verdicts: ['caution'],
  change: (joined, plan) =>
    joined.deletes ? [...ofNamespace(joined, plan), ...ofRelease(joined, plan)] : undefined,
};
