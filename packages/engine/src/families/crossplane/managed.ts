import { assessCloud, cloudUses, restoredFromHandles } from '../../cloud/assess';
import { attributesOf } from '../../cloud/attributes';
import type { CloudResource } from '../../cloud/CloudResource';
import { keptBy, nested, recreationFrom, valuesShape, withUnset } from '../../cloud/managed';
import { cloudSettings } from '../../cloud/settings';
import { type Condition, conditionOf, conditions } from '../../kubernetes/conditions';
import { patchSpec } from '../../kubernetes/kubectl';
import type { Assessment, Setting } from '../../model/Assessment';
import { namespaceHandle, objectHandle } from '../../model/handles';
import { defineKind, type Kind, type Sighting } from '../../model/Kind';
import type { KubeObject } from '../../model/KubeObject';
import { pickValues, textOf, type Values } from '../../model/values';
import type { Database } from '../../report';
import { present } from '../../support/collections';
import { asRecord, at, type Json } from '../../support/json';
import { fields, listOf, text, time } from '../../support/shape';
import { camelCase, code, codeList, sentences } from '../../support/wording';
import { rdsBlueprint } from './blueprint';
import { effectOf, isNamespacedGroup, type Policies, protectingUsage } from './policy';
import { type ManagedType, managedTypes } from './types';

export interface ManagedBody extends Policies {
  wanted?: Values;
  observed?: Values;
  memberOf?: string;
  conditions?: Condition[];
}

function readValues({ type, spellings = {} }: ManagedType, raw: unknown): Json {
  const respelled = Object.entries(spellings).map(([path, own]) => [path, asRecord(raw)[own]]);
  return {
    ...pickValues(raw, attributesOf(type), false),
    ...Object.fromEntries(respelled.filter(([, value]) => value !== undefined)),
  };
}

function asCloudResource(managed: ManagedType, values: Values, object: KubeObject): CloudResource {
  const { type, spellings } = managed;
  const spell = (path: string): string => spellings?.[path] ?? camelCase(path);
  const all = withUnset(type, values);
  const defaults = present([type.finalSnapshot?.skip]).filter(path => all[path] === null);
  for (const path of defaults) all[path] = false;
  return {
    type,
    values: all,
    defaults,
    spell,
    set: (step, entries) =>
      patchSpec(step, object, {
        forProvider: nested(Object.entries(entries).map(([path, value]) => [spell(path), value])),
      }),
  };
}

/** Crossplane writes it anew each time that it creates the cloud's resource. */
const CREATED = 'crossplane.io/external-create-succeeded';

/** What only a deletion reads is taken from the spec, synced or not. */
const DELETE_OPTIONS = /final_snapshot|^delete_automated_backups$|^deletion_policy$/;

/** The cloud obeys what it has; but provider-aws pushes the spec's guards just before it deletes. */
function valuesInForce(managed: ManagedType, body: ManagedBody): Values {
  const { wanted = {}, observed = {} } = body;
  const { guards = [], replicaOf, name } = managed.type;
  const values = { ...wanted, ...observed };
  const fromSpec = (path: string): boolean => DELETE_OPTIONS.test(path) || path === name;
  for (const path of Object.keys(wanted).filter(fromSpec)) values[path] = wanted[path];
  if (managed.spellings) for (const guard of guards) values[guard] = wanted[guard] ?? null;
  // A promoted replica keeps its source in the spec, and loses it in the status.
  else if (replicaOf && Object.keys(observed).length)
    values[replicaOf] = observed[replicaOf] ?? null;
  return values;
}

/** The protections that only its spec shows, while that is not being applied. */
function unconfirmedIn({ type, spellings }: ManagedType, body: ManagedBody): string[] {
  if (spellings || conditionOf(body.conditions, 'Synced')?.status !== 'False') return [];
  return present([...(type.guards ?? []), type.backupSwitch]).filter(
    path => body.wanted?.[path] === true && body.observed?.[path] === undefined,
  );
}

function healthOf(body: ManagedBody): Database['health'] {
  const [ready, synced] = ['Ready', 'Synced'].map(type => conditionOf(body.conditions, type));
  if (!ready) return { state: 'unknown', summary: 'Not reported' };
  if (ready.status !== 'True')
    return { state: 'unhealthy', summary: `Not ready (${ready.reason ?? 'no reason given'})` };
  return synced?.status === 'False'
    ? {
        state: 'degraded',
        summary: `Ready, but not synced (${synced.reason ?? 'no reason given'})`,
      }
    : { state: 'healthy', summary: 'Ready and synced' };
}

function assess(
  managed: ManagedType,
  body: ManagedBody,
  { object, cluster, seen }: Sighting,
): Assessment {
  const database = asCloudResource(managed, valuesInForce(managed, body), object);
  const unconfirmed = unconfirmedIn(managed, body);
  for (const path of unconfirmed) delete database.values[path];
  const isObserved = !managed.spellings && Object.keys(body.observed ?? {}).length > 0;
  const cloud = assessCloud(
    database,
    object.annotations?.['crossplane.io/external-name'] ?? object.name,
    time(object.annotations?.[CREATED]) ?? object.createdAt,
  );
  const { effect, origin } = effectOf(body, object.group);
  const usage = object.deletedAt ? undefined : protectingUsage(cluster, object);
  const isPaused = object.annotations?.['crossplane.io/paused'] === 'true';
  const wantedVersion = textOf(body.wanted ?? {}, managed.type.version);
  const versionField = database.spell(managed.type.version ?? '');
  const keep =
    isNamespacedGroup(object.group) || (body.managementPolicies ?? ['*'])[0] !== '*'
      ? { managementPolicies: ['Observe', 'Create', 'Update', 'LateInitialize'] }
      : { deletionPolicy: 'Orphan' };
  const isPartial = seen === 'partial';
  const orphan = patchSpec(
    'To keep the database when the object goes, set this first.',
    object,
    keep,
  );
  return {
    ...cloud,
    cheapestGuard: keptBy(orphan),
    name: object.name,
    identifier: cloud.name === object.name ? undefined : cloud.name,
    kind: `${cloud.kind} (Crossplane)`,
    partOf: undefined,
    role: body.memberOf ? 'compute' : cloud.role,
    parent: body.memberOf ?? cloud.parent,
    mayBePrimary: isObserved
      ? undefined
      : 'Its spec names a source, but may keep that after a promotion, and no status here shows that it still replicates.',
    health: healthOf(body),
    policy: isPartial
      ? undefined
      : { value: { delete: 'delete', keep: 'orphan', hang: 'unsupported' }[effect], origin },
    wantedVersion: wantedVersion
      ? {
          field: `spec.forProvider.${versionField}`,
          value: wantedVersion,
          catchUp: {
            text: 'Change it in the source.',
            code: `${versionField}: ${JSON.stringify(cloud.version)}`,
            language: 'yaml',
          },
        }
      : undefined,
    recreation: isPartial
      ? undefined
      : recreationFrom(database, 'Created again, it comes back empty and still reports ready.'),
    deletion: {
      ...cloud.deletion,
      // A hidden `managementPolicies` could overrule `Orphan`.
      kept:
        effect === 'keep' && (!isPartial || body.managementPolicies)
          ? `With ${origin}, only the object goes and the database keeps running.`
          : undefined,
      blocked: isPartial
        ? undefined
        : (cloud.deletion.blocked ??
          (effect === 'hang'
            ? `With ${origin}, the deletion hangs until someone changes that list.`
            : undefined) ??
          (usage && `The Usage ${code(usage.name)} makes the API server refuse the deletion.`)),
      blockedBy:
        usage && !cloud.deletion.blocked && effect !== 'hang'
          ? [objectHandle(cluster, usage), namespaceHandle(cluster, usage.namespace)]
          : undefined,
      doubt: isPartial
        ? 'This input does not show its policies; the plan as JSON or the live object does.'
        : (unconfirmed.length > 0 &&
            `Its spec turns on ${codeList(unconfirmed.map(database.spell))}, but it is not synced and its status does not confirm that.`) ||
          undefined,
      loss: isPartial
        ? ''
        : sentences(
            `With ${origin}, the database is deleted with the object.`,
            isPaused && 'Pausing only delays that: it happens when the object resumes.',
            cloud.deletion.loss,
          ),
      safeguards: [orphan, ...cloud.deletion.safeguards],
    },
    facts: isPartial ? [] : [`The policy comes from ${origin}`, ...cloud.facts],
  };
}

function settings(managed: ManagedType, body: ManagedBody, object: KubeObject): Setting[] {
  const { effect, origin } = effectOf(body, object.group);
  return [
    ...cloudSettings(asCloudResource(managed, body.wanted ?? {}, object)),
    {
      role: 'retain',
      field: 'deletion policy',
      value: origin.replaceAll('`', ''),
      level: Number(effect !== 'delete'),
    },
  ];
}

const SIGNATURES: Record<string, string[]> = {
  'Cluster.rds.aws.upbound.io': ['backtrackWindow', 'engineMode', 'masterUsername'],
  'Instance.rds.aws.upbound.io': [
    'skipFinalSnapshot',
    'finalSnapshotIdentifier',
    'backupRetentionPeriod',
    'allocatedStorage',
    'replicateSourceDb',
  ],
};

function managedKind(managed: ManagedType): Kind<ManagedBody> {
  const { group, kind, type } = managed;
  const isInstance = `${kind}.${group}` === 'Instance.rds.aws.upbound.io';
  const inSpec = (name: string): string => `spec.forProvider.${name}`;
  return defineKind<ManagedBody>({
    group,
    kind,
    clusterScoped: !isNamespacedGroup(group),
    signature: SIGNATURES[`${kind}.${group}`]?.map(inSpec),
    hints: isInstance
      ? ['engineVersion', 'instanceClass', 'deletionProtection'].map(inSpec)
      : undefined,
    prepare: raw => ({
      ...asRecord(raw.spec),
      wanted: readValues(managed, at(raw, 'spec', 'forProvider')),
      observed: readValues(managed, at(raw, 'status', 'atProvider')),
      memberOf:
        type.type === 'aws_db_instance'
          ? at(raw, 'spec', 'forProvider', 'dbClusterIdentifier')
          : undefined,
      conditions: at(raw, 'status', 'conditions'),
    }),
    shape: fields({
      deletionPolicy: text,
      managementPolicies: listOf(text),
      wanted: valuesShape(type),
      observed: valuesShape(type),
      memberOf: text,
      conditions,
    }),
    identity: ({ wanted = {} }) => textOf(wanted, type.name),
    blueprint: ['aws_db_instance', 'aws_rds_cluster'].includes(type.type)
      ? rdsBlueprint
      : undefined,
    links: (body, { blueprint }) => [
      ...cloudUses({ type, values: valuesInForce(managed, body) }),
      ...Object.values(
        rdsBlueprint(blueprint)?.spec?.forProvider?.restoreToPointInTime ?? {},
      ).flatMap(restoredFromHandles),
    ],
    assess: (body, sighting) => assess(managed, body, sighting),
    settings: (body, object) => settings(managed, body, object),
  });
}

export const managedKinds = managedTypes.map(managedKind);

export function managedBodyOf(object: KubeObject): ManagedBody | undefined {
  return managedKinds.find(kind => kind.is(object))?.bodyOf(object);
}
