import { assessCloud, cloudUses, restoredFromHandles } from '../../cloud/assess';
import { attributesOf } from '../../cloud/attributes';
import { databaseType, keptBy, recreationFrom, valuesShape } from '../../cloud/managed';
import { cloudSettings } from '../../cloud/settings';
import { ALREADY_EXISTS, conditionOf, conditions } from '../../kubernetes/conditions';
import { annotate } from '../../kubernetes/kubectl';
import type { Assessment, Deletion, Setting } from '../../model/Assessment';
import { defineKind, type Kind, type Sighting } from '../../model/Kind';
import type { KubeObject } from '../../model/KubeObject';
import { textOf } from '../../model/values';
import type { Database } from '../../report';
import { present } from '../../support/collections';
import { at } from '../../support/json';
import { fields, text, time } from '../../support/shape';
import { compareVersions } from '../../support/versions';
import { code, codeList, sentences } from '../../support/wording';
import { awsFamily } from '../aws';
import { rdsBlueprint } from './blueprint';
import {
  type AckBody,
  asCloudResource,
  DELETE_OPTIONS,
  FIRST_VERSION_WITH_OPTIONS,
  goBoolean,
  unappliedIn,
} from './cloud';
import { type AckType, ackTypes } from './fields';
import { type AckPolicy, ackPolicyOf, POLICY_ANNOTATION, policySetting } from './policy';

export function isUnmanaged({ object, seen }: Sighting): boolean {
  const finalizer = `finalizers.${object.group}/${object.kind}`;
  // A manifest that never reached a cluster has no uid, and so no finalizer yet.
  return seen === 'live' && Boolean(object.uid) && !object.finalizers?.includes(finalizer);
}

function whyKept(sighting: Sighting, policy: AckPolicy): string | undefined {
  const isReadOnly =
    sighting.object.annotations?.['services.k8s.aws/read-only']?.toLowerCase() === 'true';
  if (isUnmanaged(sighting))
    return 'The object has no ACK finalizer, so deleting it leaves the database running.';
  if (isReadOnly && policy.controller?.readOnlyGate !== false) {
    return 'The object is read-only, so deleting it leaves the database running.';
  }
  return policy.inForce === 'retain'
    ? `The deletion policy is \`retain\` (from ${policy.origin}), so the database keeps running.`
    : undefined;
}

function healthOf(body: AckBody, fromStatus: Database['health']): Database['health'] {
  // A failed object can be terminal and synced at once.
  const terminal = conditionOf(body.conditions, 'ACK.Terminal');
  if (terminal?.status !== 'True') return fromStatus;
  const isForeign = terminal.message === ALREADY_EXISTS;
  return {
    state: 'unhealthy',
    summary: isForeign ? 'It does not manage the database' : 'The controller has given up on it',
  };
}

function describeLoss(
  { inForce, origin }: AckPolicy,
  seen: Sighting['seen'],
  loss: string,
): Pick<Deletion, 'doubt' | 'loss'> {
  if (!inForce) {
    return {
      doubt: `The deletion policy decides, and ${origin} cannot be seen; include it in the live state.`,
      loss: seen === 'partial' ? '' : 'Unless the policy is `retain`, nothing survives.',
    };
  }
  const policy = `The deletion policy is \`delete\` (from ${origin}).`;
  return seen === 'partial'
    ? {
        loss: policy,
        doubt:
          'This input can hide its protection and its final snapshot; the plan as JSON or the live object shows them.',
      }
    : { loss: sentences(policy, loss) };
}

function assess(ack: AckType, body: AckBody, sighting: Sighting): Assessment {
  const { object, seen } = sighting;
  const policy = ackPolicyOf(sighting);
  const version = policy.controller?.version;
  const takesOptions =
    ack.service === 'rds' && !(version && compareVersions(version, FIRST_VERSION_WITH_OPTIONS) < 0);
  const database = asCloudResource(ack, body, object, takesOptions);
  const unapplied = unappliedIn(database, body, object);
  for (const path of unapplied) delete database.values[path];
  const isReplicaNow = ack.replicates && body.values?.status;
  const cloud = assessCloud(database, object.name, body.createdAt ?? object.createdAt);
  const isGuarded = database.type.guards?.some(path => database.values[path] === true);
  const malformed = ['skip_final_snapshot', 'delete_automated_backups']
    .map(path => DELETE_OPTIONS[path])
    .find(
      key =>
        takesOptions &&
        object.annotations?.[key] &&
        goBoolean(object.annotations[key]) === undefined,
    );
  const retain = annotate(
    'To keep the database when the object goes, set this first.',
    object,
    `${POLICY_ANNOTATION}=retain`,
  );
  return {
    ...cloud,
    cheapestGuard: keptBy(retain),
    name: object.name,
    identifier: cloud.name === object.name ? undefined : cloud.name,
    kind: `${cloud.kind} (ACK)`,
    role: body.memberOf ? 'compute' : cloud.role,
    parent: body.memberOf ?? cloud.parent,
    mayBePrimary:
      isReplicaNow || ack.service !== 'rds'
        ? undefined
        : 'Its spec names a source, but keeps that after a promotion, and no status here shows that it still replicates.',
    health: healthOf(body, cloud.health),
    policy: policy.inForce && { value: policy.inForce, origin: policy.origin },
    hasBackup: seen === 'partial' ? undefined : cloud.hasBackup,
    recreation:
      seen === 'partial'
        ? undefined
        : recreationFrom(database, 'Created again, it comes back empty.'),
    deletion: {
      ...cloud.deletion,
      kept: whyKept(sighting, policy),
      // Text can show that a snapshot is asked for and hide its name.
      blocked:
        (seen === 'partial' && !isGuarded ? undefined : cloud.deletion.blocked) ??
        (malformed &&
          `${code(malformed)} is not a boolean, so the deletion fails and the data stays.`),
      ...describeLoss(policy, seen, cloud.deletion.loss),
      ...(unapplied.length > 0 && {
        doubt: `Its spec turns on ${codeList(unapplied.map(database.spell))}, but the object is not synced, so that may never have reached AWS.`,
      }),
      safeguards: [retain, ...cloud.deletion.safeguards],
    },
    facts: present([
      policy.onObject !== undefined && `The object’s deletion policy is ${code(policy.onObject)}`,
      policy.inherited &&
        `It inherits ${code(policy.inherited.policy)} from ${policy.inherited.origin}`,
      ...(seen === 'partial' ? [] : cloud.facts),
    ]),
  };
}

function settings(ack: AckType, body: AckBody, object: KubeObject): Setting[] {
  const database = asCloudResource(ack, body, object, ack.service === 'rds');
  const identifier = database.spell(database.type.name);

  return [
    ...cloudSettings(database).filter(({ field }) => field !== identifier),
    policySetting(POLICY_ANNOTATION, object.annotations?.[POLICY_ANNOTATION]),
    { role: 'identity', field: identifier, value: database.values[database.type.name] ?? null },
  ];
}

function ackKind(ack: AckType): Kind<AckBody> {
  const type = databaseType(awsFamily, ack.type);
  const paths = { ...ack.paths, arn: 'status.ackResourceMetadata.arn' };
  return defineKind<AckBody>({
    group: `${ack.service}.services.k8s.aws`,
    kind: ack.kind,
    signature: ack.signature,
    hints:
      ack.type === 'aws_db_instance'
        ? [
            'spec.deletionProtection',
            'spec.engineVersion',
            ...[POLICY_ANNOTATION, ...Object.values(DELETE_OPTIONS)].map(key => `@${key}`),
          ]
        : undefined,
    prepare: raw => ({
      values: Object.fromEntries(
        Object.entries(paths)
          .filter(([path]) => attributesOf(type).includes(path))
          .map(([path, own]) => [path, at(raw, ...own.split('.'))]),
      ),
      memberOf: ack.memberOf && at(raw, ...ack.memberOf.split('.')),
      replicates: ack.replicates?.map(field => at(raw, 'status', field)).find(Boolean),
      createdAt: at(raw, 'status', 'instanceCreateTime') ?? at(raw, 'status', 'clusterCreateTime'),
      conditions: at(raw, 'status', 'conditions'),
    }),
    shape: fields({
      values: valuesShape(type),
      memberOf: text,
      replicates: text,
      createdAt: time,
      conditions,
    }),
    identity: ({ values = {} }) => textOf(values, type.name),
    blueprint: ack.service === 'rds' ? rdsBlueprint : undefined,
    links: ({ values = {} }, { blueprint }) => [
      ...cloudUses({ type, values }),
      ...restoredFromHandles(rdsBlueprint(blueprint)?.spec?.sourceDBClusterIdentifier),
    ],
    assess: (body, sighting) => assess(ack, body, sighting),
    settings: (body, object) => settings(ack, body, object),
  });
}

export const ackKinds: Kind[] = ackTypes.map(ackKind);

export function isAck(object: KubeObject): boolean {
  return object.group.endsWith('.services.k8s.aws');
}
