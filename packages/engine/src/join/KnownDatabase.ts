import { type DatabaseType, isDatabaseType } from '../cloud/CloudType';
import type { TypeTable } from '../cloud/TypeTable';
import { textOf, type Value, type Values } from '../cloud/values';
import { type Assessment, fateOf } from '../databases/Assessment';
import { assessCloud } from '../databases/cloud';
import type { CloudDatabase } from '../databases/CloudDatabase';
import { nested } from '../databases/managed';
import type { Sighting } from '../kubernetes/Kind';
import { holdsData, kindOf } from '../kubernetes/kinds';
import { kindKey } from '../kubernetes/KubeObject';
import type { Resource } from '../plans/Plan';
import type { Database, Evidence, RemedyStep } from '../report';
import { present } from '../support/collections';
import { isRecord, type Json } from '../support/json';
import { camelCase, code } from '../support/wording';

/** A database with everything that rules may ask about it. */
export interface KnownDatabase extends Assessment {
  id: string;
  source: string;
  observedAt?: string;
  /** Set where it is a Kubernetes object. */
  sighting?: Sighting;
  /** Set where a plan describes it. */
  resource?: Resource;
}

/** The plan that a database was seen in. */
export interface Origin {
  source: string;
  observedAt?: string;
  /** Stands in for the cluster or account where the plan does not show it. */
  scope: string;
}

export function isPulumiType(type: string): boolean {
  return type.includes(':');
}

export function knowObject(
  sighting: Sighting,
  origin?: Origin,
  fallbackName = '',
): KnownDatabase | undefined {
  const { object, cluster, seen } = sighting;
  const kind = kindOf(object);
  if (!kind?.assess || !holdsData(object)) return undefined;
  const assessment = kind.assess(kind.bodyOf(object), sighting);
  const name = assessment.name || fallbackName;
  const fromPlan = seen === 'live' ? undefined : origin;
  const scope = cluster.isKnown ? cluster.status.name : origin?.scope;
  return {
    ...assessment,
    name,
    id: `${scope}/${kindKey(object)}/${object.namespace}/${name}`,
    cluster: cluster.isKnown ? cluster.status.name : undefined,
    namespace: object.namespace || undefined,
    source: fromPlan?.source ?? cluster.status.name,
    observedAt: fromPlan ? fromPlan.observedAt : cluster.status.observedAt,
    sighting,
  };
}

function hcl(settings: Json, indent = ''): string {
  return Object.entries(settings)
    .map(([key, value]) =>
      isRecord(value)
        ? `${indent}${key} {\n${hcl(value, `${indent}  `)}\n${indent}}`
        : `${indent}${key} = ${JSON.stringify(value).replace(/([$%])\{/g, '$1$1{')}`,
    )
    .join('\n');
}

/** A resource of a plan, spelled as its own tool spells it. */
export function asCloudDatabase(
  type: DatabaseType,
  typeName: string,
  values: Values,
): CloudDatabase {
  const isPulumi = isPulumiType(typeName);
  const spell = (path: string): string => (isPulumi ? camelCase(path) : path);
  function set(text: string, settings: Record<string, Value>): RemedyStep {
    const spelled = nested(Object.entries(settings).map(([path, value]) => [spell(path), value]));
    return isPulumi
      ? { text, code: JSON.stringify(spelled, null, 2), language: 'json' }
      : { text, code: hcl(spelled), language: 'hcl' };
  }
  return { type, values, spell, set };
}

function accountOf(values: Values): string | undefined {
  const [, partition, , region, account] = textOf(values, 'arn')?.split(':') ?? [];
  if (account) return `${partition}:${account}:${region}`;
  const id = textOf(values, 'id') ?? '';
  const azure = /^\/subscriptions\/([^/]+)\/resourceGroups\/([^/]+)/i.exec(id);
  if (azure) return `azure:${azure[1]}:${azure[2]}`.toLowerCase();
  const project = textOf(values, 'project') ?? /^projects\/([^/]+)/.exec(id)?.[1];
  return project && `gcp:${project}`;
}

/** The name that a person knows an address by. */
export function shortAddress(address: string): string {
  return address.startsWith('urn:') ? address.split('::').slice(3).join('::') : address;
}

export function knowResource(
  resource: Resource,
  origin: Origin,
  types: TypeTable,
): KnownDatabase | undefined {
  const type = types.get(resource.type);
  if (!isDatabaseType(type)) return undefined;
  const values = resource.state.values ?? {};
  const assessment = assessCloud(
    asCloudDatabase(type, resource.type, values),
    shortAddress(resource.address),
  );
  const within = type.role === 'database' && type.parent ? assessment.parent : undefined;
  return {
    ...assessment,
    id: present([accountOf(values) ?? origin.scope, type.type, within, assessment.name]).join('/'),
    source: origin.source,
    observedAt: origin.observedAt,
    resource,
  };
}

/** A replica that outlives its source is promoted, and so is a copy of it. */
export function creditReplica(source: KnownDatabase, replica: KnownDatabase): void {
  source.deletion.copies.push({
    what: `its replica ${code(replica.name)}, which is promoted`,
    needs: [`database:${replica.name}`, ...replica.uses],
  });
}

export function evidenceOf({ facts, source, observedAt }: KnownDatabase): Evidence[] {
  return facts.map(fact => ({ fact, source, observedAt }));
}

/** What a report says of a database. */
export function describeDatabase(known: KnownDatabase): Database {
  const { outcome, survives, recoverableTo } = fateOf(known.deletion);
  return {
    id: known.id,
    name: known.name,
    kind: known.kind,
    cluster: known.cluster,
    namespace: known.namespace,
    identifier: known.identifier,
    arn: known.arn,
    engine: known.engine,
    version: known.version,
    health: known.health,
    policy: known.policy,
    backups: known.backups,
    lastBackup: known.lastBackup,
    recoveryWindow: known.recoveryWindow,
    ifDeleted: outcome,
    survives,
    recoverableTo,
    holdings: known.holdings,
    recreation: known.recreation,
    evidence: evidenceOf(known),
    source: known.source,
    observedAt: known.observedAt,
  };
}
