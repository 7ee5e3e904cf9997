import type { KnownDatabase } from '../../model/Assessment';
import { textOf, type Value, type Values } from '../../model/values';
import type { RemedyStep } from '../../report';
import { wayFrom } from '../../restore/general';
import { commandStep, nameBeside } from '../../restore/manifests';
import type { DraftWay, Restoration, Restorer, Scene } from '../../restore/Restorer';
import { present } from '../../support/collections';
import { code, sentences } from '../../support/wording';

// The restore of an RDS instance or cluster. Whichever tool managed it words the step that creates it.

/** Its values are spelled as in the type's row. */
export interface RdsFacts {
  isCluster: boolean;
  identifier: string;
  /** Tells it from a later database with its identifier. */
  resourceId?: string;
  region?: string;
  values: Values;
}

/** The database to create. Without a `snapshot`, it starts from the retained backups. */
export interface RdsTarget {
  identifier: string;
  snapshot?: string;
  resourceId: string;
  /** The settings that protect it. */
  safeguards: Record<string, Value>;
}

export const RDS_COPIES: DraftWay['from'][] = ['final-snapshot', 'backups'];

const UNKNOWN_ID = 'RESOURCE-ID';

/** Nothing for any other type. */
export function rdsFactsOf(
  type: string | undefined,
  { identifier, name, role }: KnownDatabase,
  values: Values,
  resourceId = textOf(values, 'cluster_resource_id', 'id'),
): RdsFacts | undefined {
  if ((type !== 'aws_db_instance' && type !== 'aws_rds_cluster') || role !== 'primary')
    return undefined;
  return {
    isCluster: type === 'aws_rds_cluster',
    identifier: identifier ?? name,
    // Older providers have the identifier as the `id`.
    resourceId: /^(?:db|cluster)-[A-Z\d]+$/.test(resourceId ?? '') ? resourceId : undefined,
    region: textOf(values, 'arn')?.split(':')[3] ?? textOf(values, 'region'),
    values,
  };
}

export function awsRds({ region }: RdsFacts, verb: string, ...rest: string[]): string[] {
  return ['aws', 'rds', verb, ...(region ? ['--region', region] : []), ...rest];
}

/** For a tool that cannot ask for this restore itself. */
export function restoreByCommand(
  facts: RdsFacts,
  { identifier, snapshot, resourceId }: RdsTarget,
  options: Record<string, string | string[] | undefined>,
): RemedyStep {
  const engine = textOf(facts.values, 'engine') ?? 'ENGINE';
  const latest = '--use-latest-restorable-time';
  const [verb, ...source] = present<string[]>([
    snapshot &&
      facts.isCluster && [
        'restore-db-cluster-from-snapshot',
        '--db-cluster-identifier',
        identifier,
        '--snapshot-identifier',
        snapshot,
        '--engine',
        engine,
      ],
    snapshot && [
      'restore-db-instance-from-db-snapshot',
      '--db-instance-identifier',
      identifier,
      '--db-snapshot-identifier',
      snapshot,
    ],
    facts.isCluster && [
      'restore-db-cluster-to-point-in-time',
      '--db-cluster-identifier',
      identifier,
      '--source-db-cluster-resource-id',
      resourceId,
      latest,
    ],
    [
      'restore-db-instance-to-point-in-time',
      '--target-db-instance-identifier',
      identifier,
      '--source-dbi-resource-id',
      resourceId,
      latest,
    ],
  ])[0];
  const flags = Object.entries(options).flatMap(([flag, value]) =>
    value?.length ? [`--${flag}`, value].flat() : [],
  );
  return commandStep(
    sentences(
      'Restore it in AWS.',
      !options['vpc-security-group-ids']?.length &&
        'Add its subnet group and security groups, or it gets the default ones.',
    ),
    awsRds(facts, verb, ...source, ...flags, '--deletion-protection'),
  );
}

function findStep(facts: RdsFacts, isSnapshot: boolean, { lostAt }: Scene): RemedyStep {
  const { isCluster, identifier, resourceId } = facts;
  const noun = isCluster ? 'cluster' : 'instance';
  const byId = isCluster ? '--db-cluster-resource-id' : '--dbi-resource-id';
  const which = resourceId ? [byId, resourceId] : [`--db-${noun}-identifier`, identifier];
  if (isSnapshot) {
    return commandStep(
      sentences(
        lostAt
          ? 'Check that it is `available`.'
          : 'It exists only after a deletion; check that it is `available`.',
        'A deletion that went around its tool may have taken none, or given it another name. This lists all its snapshots.',
      ),
      awsRds(
        facts,
        isCluster ? 'describe-db-cluster-snapshots' : 'describe-db-snapshots',
        ...which,
      ),
    );
  }
  return commandStep(
    sentences(
      'Check that they are `retained`, and their `RestoreWindow`. A deletion that went around its tool may have removed them.',
      !resourceId && `Put the resource id that this shows in place of ${code(UNKNOWN_ID)} below.`,
    ),
    awsRds(facts, `describe-db-${noun}-automated-backups`, ...which),
  );
}

export function rdsRestoration(
  facts: RdsFacts,
  scene: Scene,
  create: (target: RdsTarget) => RemedyStep[],
): Restoration {
  const { isCluster, values } = facts;
  const { recovery, lostAt } = scene;
  // AWS holds an identifier until its deletion ends, and nothing here shows whether it is free.
  const ref = { group: '', kind: '', namespace: '', name: facts.identifier };
  const identifier = nameBeside(undefined, ref);
  const safeguards = {
    deletion_protection: true,
    skip_final_snapshot: false,
    // A deletion fails where a snapshot of that name exists.
    final_snapshot_identifier: `${identifier}-final`,
    delete_automated_backups: false,
  };
  const ways = recovery.copies
    .filter(({ kind }) => RDS_COPIES.includes(kind))
    .map(({ name: snapshot, ...copy }) => {
      const steps = present<RemedyStep>([
        findStep(facts, Boolean(snapshot), scene),
        ...create({ identifier, snapshot, resourceId: facts.resourceId ?? UNKNOWN_ID, safeguards }),
        isCluster &&
          textOf(values, 'engine')?.startsWith('aurora') && {
            text: `An Aurora cluster is restored without instances. Create them in ${code(identifier)}.`,
          },
        { text: `Check its data, then point the clients at the endpoint of ${code(identifier)}.` },
      ]);
      return wayFrom(copy, scene, steps);
    });
  const [isProtected, key] = [values.deletion_protection === true, textOf(values, 'kms_key_id')];
  return {
    ways,
    doubt:
      lostAt && isProtected && !ways.length
        ? `Its deletion protection was on, so look in AWS whether ${code(facts.identifier)} still runs.`
        : undefined,
    notes: present([
      lostAt && ways.length > 0 && 'That follows from its settings; check it in AWS.',
      ways.length > 0 && key && `A restore needs its key ${code(key)}.`,
      lostAt &&
        !ways.length &&
        !recovery.kept &&
        'Snapshots that were taken by hand, by AWS Backup or by a deletion in the console are not seen here; look for them in AWS.',
    ]),
  };
}

export const awsRestorer: Restorer<RdsFacts & { address: string }> = {
  name: 'aws',
  covers: RDS_COPIES,
  factsOf(known, registry) {
    const { type = '', address = '', state } = known.resource ?? {};
    const facts = rdsFactsOf(registry.type(type)?.type, known, state?.values ?? {});
    return facts && { ...facts, address };
  },
  restore(facts, scene) {
    const { address, isCluster, values } = facts;
    const { set, nameOf } = scene.registry.formatOf({ format: 'json' }, address);
    const source = isCluster ? 'source_cluster_resource_id' : 'source_dbi_resource_id';
    return rdsRestoration(facts, scene, ({ identifier, snapshot, resourceId, safeguards }) => [
      set(
        `Copy ${code(nameOf(address))} under another name, with these settings in place of its own, and apply that. On the resource itself they would replace what runs.`,
        {
          [isCluster ? 'cluster_identifier' : 'identifier']: identifier,
          ...((snapshot ?? values.snapshot_identifier) && {
            snapshot_identifier: snapshot ?? null,
          }),
          ...safeguards,
          ...(!snapshot && {
            [`restore_to_point_in_time.${source}`]: resourceId,
            'restore_to_point_in_time.use_latest_restorable_time': true,
          }),
        },
      ),
    ]);
  },
};
