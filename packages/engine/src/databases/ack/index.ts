import { attributesOf } from '../../cloud/TypeTable';
import { textOf, type Values } from '../../cloud/values';
import { ALREADY_EXISTS, conditionOf, conditions } from '../../kubernetes/conditions';
import { defineKind, type Kind, type Sighting } from '../../kubernetes/Kind';
import { annotate, patchSpec } from '../../kubernetes/kubectl';
import type { KubeObject } from '../../kubernetes/KubeObject';
import type { Database, RemedyStep } from '../../report';
import { present } from '../../support/collections';
import { at } from '../../support/json';
import { fields, type Shaped, text } from '../../support/shape';
import { compareVersions } from '../../support/versions';
import { code, sentences } from '../../support/wording';
import type { Assessment, Setting } from '../Assessment';
import { assessCloud, type CloudDatabase, cloudSettings, cloudUses } from '../cloud';
import { databaseType, nested, valuesShape, withUnset } from '../managed';
import { ackController } from './controller';
import { type AckType, ackTypes } from './fields';
import { type AckPolicy, ackPolicyOf, POLICY_ANNOTATION } from './policy';

/** RDS takes its delete options as annotations. */
const DELETE_OPTIONS: Record<string, string> = {
  skip_final_snapshot: 'rds.services.k8s.aws/skip-final-snapshot',
  final_snapshot_identifier: 'rds.services.k8s.aws/final-db-snapshot-identifier',
  delete_automated_backups: 'rds.services.k8s.aws/delete-automated-backups',
};
const FIRST_VERSION_WITH_OPTIONS = '1.4.1';

type AckBody = { values?: Values; memberOf?: string; conditions?: Shaped<typeof conditions> };

function goBoolean(value: string): boolean | undefined {
  if (/^(?:1|t|T|true|True|TRUE)$/.test(value)) return true;
  return /^(?:0|f|F|false|False|FALSE)$/.test(value) ? false : undefined;
}

/** By default no snapshot is taken and AWS removes the automated backups, whatever the README says. */
function deleteOptions(annotations: KubeObject['annotations'] = {}): Values {
  const option = (path: string): string => annotations[DELETE_OPTIONS[path]] ?? '';
  return {
    skip_final_snapshot: goBoolean(option('skip_final_snapshot')) ?? true,
    final_snapshot_identifier: option('final_snapshot_identifier') || null,
    delete_automated_backups: goBoolean(option('delete_automated_backups')) ?? true,
  };
}

function asCloudDatabase(
  ack: AckType,
  body: AckBody,
  object: KubeObject,
  takesOptions: boolean,
): CloudDatabase {
  const type = databaseType(ack.type);
  const values = {
    ...withUnset(type, body.values),
    ...deleteOptions(takesOptions ? object.annotations : {}),
  };
  // AWS keeps one day of backups where the spec is silent.
  if (type.backupDays === 'backup_retention_period') values.backup_retention_period ??= 1;
  return {
    type,
    values,
    spell: path =>
      ack.paths[path] ?? (ack.service === 'rds' ? DELETE_OPTIONS[path] : undefined) ?? path,
    set: (step, settings): RemedyStep => {
      const entries = Object.entries(settings);
      if (ack.service === 'rds') {
        return annotate(
          step,
          object,
          ...entries.map(([path, value]) => `${DELETE_OPTIONS[path]}=${value}`),
        );
      }
      const inSpec = entries.filter(([path]) => ack.paths[path]);
      return inSpec.length
        ? patchSpec(
            step,
            object,
            nested(inSpec.map(([path, value]) => [ack.paths[path].slice('spec.'.length), value])),
          )
        : {
            text: 'If the deletion is meant, take a snapshot in AWS first: this controller never takes one.',
          };
    },
  };
}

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

function assess(ack: AckType, body: AckBody, sighting: Sighting): Assessment {
  const { object, seen } = sighting;
  const policy = ackPolicyOf(sighting);
  const version = policy.controller?.version;
  const takesOptions =
    ack.service === 'rds' && !(version && compareVersions(version, FIRST_VERSION_WITH_OPTIONS) < 0);
  const database = asCloudDatabase(ack, body, object, takesOptions);
  const cloud = assessCloud(database, object.name);
  const malformed = ['skip_final_snapshot', 'delete_automated_backups']
    .map(path => DELETE_OPTIONS[path])
    .find(
      key =>
        takesOptions &&
        object.annotations?.[key] &&
        goBoolean(object.annotations[key]) === undefined,
    );
  return {
    ...cloud,
    name: object.name,
    identifier: cloud.name === object.name ? undefined : cloud.name,
    kind: `${cloud.kind} (ACK)`,
    role: body.memberOf ? 'compute' : cloud.role,
    parent: body.memberOf ?? cloud.parent,
    health: healthOf(body, cloud.health),
    policy: policy.inForce && { value: policy.inForce, origin: policy.origin },
    hasBackup: seen === 'partial' ? undefined : cloud.hasBackup,
    recreation: seen === 'partial' ? undefined : recreationOf(database),
    deletion: {
      ...cloud.deletion,
      kept: whyKept(sighting, policy),
      blocked:
        cloud.deletion.blocked ??
        (malformed &&
          `${code(malformed)} is not a boolean, so the deletion fails and the data stays.`),
      doubt: policy.inForce
        ? undefined
        : `The deletion policy decides, and ${policy.origin} cannot be seen; include it in the live state.`,
      loss: policy.inForce
        ? sentences(
            `The deletion policy is \`delete\` (from ${policy.origin}).`,
            cloud.deletion.loss,
          )
        : sentences(seen !== 'partial' && 'Unless the policy is `retain`, nothing survives.'),
      safeguards: [
        annotate(
          'To keep the database when the object goes, set this first.',
          object,
          `${POLICY_ANNOTATION}=retain`,
        ),
        ...cloud.deletion.safeguards,
      ],
    },
    facts: present([
      policy.onObject !== undefined && `The object’s deletion policy is ${code(policy.onObject)}`,
      policy.inherited &&
        `It inherits ${code(policy.inherited.policy)} from ${policy.inherited.origin}`,
      ...(seen === 'partial' ? [] : cloud.facts),
    ]),
  };
}

function recreationOf({ type, values }: CloudDatabase): string {
  const snapshot = textOf(values, type.restoreFrom);
  return snapshot
    ? `Created again, it restores the snapshot ${code(snapshot)}, without later writes.`
    : 'Created again, it comes back empty.';
}

function settings(ack: AckType, body: AckBody, object: KubeObject): Setting[] {
  const database = asCloudDatabase(ack, body, object, ack.service === 'rds');
  const policy = object.annotations?.[POLICY_ANNOTATION];
  const identifier = database.spell(database.type.name);
  // No annotation lies between the two: the namespace or the controller then decides.
  const level = policy === undefined ? 0.5 : Number(policy !== 'delete');
  return [
    ...cloudSettings(database).filter(({ field }) => field !== identifier),
    { role: 'retain', field: POLICY_ANNOTATION, value: policy ?? null, level },
    { role: 'identity', field: identifier, value: database.values[database.type.name] ?? null },
  ];
}

function ackKind(ack: AckType): Kind<AckBody> {
  const type = databaseType(ack.type);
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
      conditions: at(raw, 'status', 'conditions'),
    }),
    shape: fields({ values: valuesShape(type), memberOf: text, conditions }),
    links: ({ values = {} }) => cloudUses({ type, values }),
    assess: (body, sighting) => assess(ack, body, sighting),
    settings: (body, object) => settings(ack, body, object),
  });
}

export const ackKinds: Kind[] = [ackController, ...ackTypes.map(ackKind)];

export function isAck(object: KubeObject): boolean {
  return object.group.endsWith('.services.k8s.aws');
}
