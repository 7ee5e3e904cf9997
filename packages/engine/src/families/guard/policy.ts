import { type Kind, resourceName } from '../../model/Kind';
import { isCustomGroup } from '../../model/KubeObject';
import { indexBy, uniqueBy } from '../../support/collections';
import { ENGINE_WORD } from '../../support/databaseWords';
import type { Json } from '../../support/json';

// What deploy/deletion-guard.yaml holds. `refuses.ts` says the same of reduced objects.

export const GUARD_GROUP = 'admissionregistration.k8s.io';
export const GUARD_NAME = 'database-safety-deletion-guard';
export const GUARDED = 'database-safety/guarded';
export const ALLOW_DELETE = 'database-safety/allow-delete';

/** The last is who they all are where the controller manager has no service accounts. */
const CONTROLLERS = [
  'system:serviceaccount:kube-system:generic-garbage-collector',
  'system:serviceaccount:kube-system:statefulset-controller',
  'system:kube-controller-manager',
];

export function isDatabaseKind({ assess, group }: Kind): boolean {
  return Boolean(assess) && isCustomGroup(group);
}

/** Whether its CRD takes databases with it, or their backups. */
export function hasGuardedDefinition(kind: Kind): boolean {
  return isDatabaseKind(kind) || (Boolean(kind.backup) && isCustomGroup(kind.group));
}

const lines = (...parts: string[]): string => parts.join('\n');
const quoted = (text: string): string => `'${text}'`;
const listOf = (items: string[]): string =>
  lines('[', items.map(one => `  ${one}`).join(',\n'), ']');

function deletionOf(group: string, resources: string[]): Json {
  return { apiGroups: [group], apiVersions: ['*'], operations: ['DELETE'], resources, scope: '*' };
}

function operatorsOf(kinds: Kind[]): string[] {
  return kinds.flatMap(({ group, plural, operator }) => {
    if (!operator) return [];
    const { claimLabel: label, claimPrefix: prefix = '', accounts } = operator;
    const entries = Object.entries({ group, plural, label, prefix, accounts: accounts.join('|') });
    return `{${entries.map(entry => entry.map(quoted).join(': ')).join(', ')}}`;
  });
}

/** By name, in CEL. Each is worked out only when it is asked for. */
function variablesOf(kinds: Kind[]): Record<string, string> {
  return {
    // In the deletion of a collection, only the object has a name.
    name: 'oldObject.metadata.name',
    labels: 'oldObject.metadata.?labels.orValue({})',
    owners: 'oldObject.metadata.?ownerReferences.orValue([])',
    spec: 'dyn(oldObject).spec',
    isClaim: "request.resource.resource == 'persistentvolumeclaims'",
    isStatefulSet: "request.resource.resource == 'statefulsets'",
    isAllowed: `oldObject.metadata.?annotations[?'${ALLOW_DELETE}'].orValue('') == variables.name`,
    isUnderWay: lines(
      'has(oldObject.metadata.deletionTimestamp) ||',
      '(has(oldObject.metadata.namespace) && has(namespaceObject.metadata.deletionTimestamp))',
    ),
    operators: lines(
      `${listOf(operatorsOf(kinds))}.filter(o,`,
      '  (o.label in variables.labels && (!variables.isClaim || variables.name.startsWith(o.prefix))) ||',
      "  variables.owners.exists(owner, owner.apiVersion.startsWith(o.group + '/')))",
    ),
    namesEngine: lines(
      '([variables.name] +',
      "  variables.labels.map(key, key + ' ' + variables.labels[key]) +",
      '  (variables.isClaim ? [] :',
      '    variables.spec.volumeClaimTemplates.map(claim, claim.metadata.name) +',
      "    variables.spec.template.spec.containers.map(container, container.?image.orValue('')))",
      `).exists(text, text.lowerAscii().matches('${ENGINE_WORD.source}'))`,
    ),
    // Nothing tells who another operator is, so its claims are left to it.
    isAnotherOperators: lines(
      "variables.owners.exists(owner, owner.kind != 'StatefulSet') ||",
      "variables.labels[?'app.kubernetes.io/managed-by'].orValue('').lowerAscii().contains('operator')",
    ),
    takesClaims: lines(
      "variables.spec.?persistentVolumeClaimRetentionPolicy.?whenDeleted.orValue('') == 'Delete' &&",
      'has(variables.spec.volumeClaimTemplates) &&',
      "request.?options.?propagationPolicy.orValue('') != 'Orphan'",
    ),
    isGuarded: lines(
      "request.resource.resource == 'customresourcedefinitions' ?",
      `variables.name in ${listOf(kinds.filter(hasGuardedDefinition).map(resourceName).map(quoted))} :`,
      'variables.isClaim ?',
      '  size(variables.operators) > 0 || (!variables.isAnotherOperators && variables.namesEngine) :',
      'variables.isStatefulSet ?',
      '  variables.takesClaims && !variables.isAnotherOperators && variables.namesEngine :',
      `has(oldObject.metadata.namespace) || variables.labels[?'${GUARDED}'].orValue('') == 'true'`,
    ),
    // A database whose owner is of another group stays: that owner's deletion was never asked about.
    isCleanUp: lines(
      `request.userInfo.username in ${listOf(CONTROLLERS.map(quoted))} &&`,
      '(variables.isClaim ||',
      "  variables.owners.exists(owner, owner.apiVersion.startsWith(request.resource.group + '/')))",
    ),
    // An administrator may write a status too, but through a wildcard.
    isOperator: lines(
      '(variables.isClaim || variables.isStatefulSet) &&',
      "request.userInfo.username.startsWith('system:serviceaccount:') &&",
      'variables.operators.exists(o,',
      "  request.userInfo.username.matches('[:-](' + o.accounts + ')$') ||",
      "  (authorizer.group(o.group).resource(o.plural).subresource('status').namespace(request.namespace).check('patch').allowed() &&",
      "    !authorizer.group(o.group).resource('*').namespace(request.namespace).check('patch').allowed()))",
    ),
  };
}

const MESSAGE = lines(
  "request.kind.kind + ' ' + variables.name + ' is guarded by Database Safety, as data goes with it. ' +",
  "'If you mean to delete it, check its backups, run this and try again: kubectl ' +",
  "(has(oldObject.metadata.namespace) ? '-n ' + request.namespace + ' ' : '') +",
  "'annotate ' + request.resource.resource +",
  "(request.resource.group == '' ? '' : '.' + request.resource.group) + '/' + variables.name +",
  `' --overwrite ${ALLOW_DELETE}=' + variables.name`,
);

/** The API server's defaults are spelled out, so that it stores exactly this. */
export function policySpecOf(allKinds: Kind[]): Json {
  const kinds = uniqueBy(allKinds, ({ key }) => key);
  const databases = indexBy(kinds.filter(isDatabaseKind), ({ group }) => [group]);
  return {
    failurePolicy: 'Fail',
    matchConstraints: {
      matchPolicy: 'Equivalent',
      // It passes every cluster-scoped object but a Namespace.
      namespaceSelector: { matchLabels: { [GUARDED]: 'true' } },
      objectSelector: {},
      resourceRules: [
        deletionOf('', ['namespaces', 'persistentvolumeclaims']),
        deletionOf('apps', ['statefulsets']),
        deletionOf('apiextensions.k8s.io', ['customresourcedefinitions']),
        ...[...databases].map(([group, ofGroup]) =>
          deletionOf(
            group,
            ofGroup.map(({ plural }) => plural),
          ),
        ),
      ],
    },
    variables: Object.entries(variablesOf(kinds)).map(([name, expression]) => ({
      name,
      expression,
    })),
    validations: [
      {
        expression: lines(
          'variables.isAllowed || variables.isUnderWay || !variables.isGuarded ||',
          'variables.isCleanUp || variables.isOperator',
        ),
        messageExpression: MESSAGE,
        reason: 'Forbidden',
      },
    ],
  };
}

/** The policy and its binding. */
export function deletionGuardOf(kinds: Kind[]): Json[] {
  const manifest = (kind: string, spec: Json): Json => ({
    apiVersion: `${GUARD_GROUP}/v1`,
    kind,
    metadata: { name: GUARD_NAME },
    spec,
  });
  return [
    manifest('ValidatingAdmissionPolicy', policySpecOf(kinds)),
    manifest('ValidatingAdmissionPolicyBinding', {
      policyName: GUARD_NAME,
      validationActions: ['Deny'],
    }),
  ];
}
