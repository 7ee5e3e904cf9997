import { assessOnDisks, disksOf } from '../../kubernetes/disks';
import { endpointLinks, endpointNeeds } from '../../kubernetes/services';
import { sizeSetting } from '../../kubernetes/volumes';
import type { Assessment, Copy, Setting } from '../../model/Assessment';
import { sourceCopy } from '../../model/consequence';
import { defineKind, type Sighting } from '../../model/Kind';
import type { Database } from '../../report';
import { latest, present } from '../../support/collections';
import { at, HIDDEN } from '../../support/json';
import { text } from '../../support/shape';
import { code, joinWords } from '../../support/wording';
import {
  bucketOf,
  CRUNCHY,
  type CrunchyBody,
  crunchyShape,
  type Repo,
  reposOf,
  RESTORE_ID,
} from './shape';

function healthOf({ spec, status }: CrunchyBody): Database['health'] {
  if (spec?.shutdown) return { state: 'degraded', summary: 'Shut down' };
  if (!status?.instances) return { state: 'unknown', summary: 'Not reported' };
  const [ready, wanted] = (['readyReplicas', 'replicas'] as const).map(key =>
    (status.instances ?? []).reduce((sum, set) => sum + (set[key] ?? 0), 0),
  );
  const whenSomeRun = ready < wanted ? 'degraded' : 'healthy';
  return {
    state: ready ? whenSomeRun : 'unhealthy',
    summary: `${ready} of ${wanted} instances ready`,
  };
}

function backupTimes({ status }: CrunchyBody, repo: Repo): string[] {
  return present(
    (status?.pgbackrest?.scheduledBackups ?? []).map(
      one => one.repo === repo.name && Boolean(one.succeeded) && one.completionTime,
    ),
  );
}

/** The first backup is reported without its time. */
function isBackedUp(body: CrunchyBody, repo: Repo): boolean {
  return (
    backupTimes(body, repo).length > 0 ||
    Boolean(
      body.status?.pgbackrest?.repos?.some(
        one => one.name === repo.name && one.replicaCreateBackupComplete,
      ),
    )
  );
}

/** Repositories on claims belong to the cluster, and go with it. */
function cloudCopy(body: CrunchyBody, repo: Repo, sighting: Sighting): Copy {
  return {
    kind: 'backups',
    name: bucketOf(repo),
    what: `its pgBackRest repository in ${code(bucketOf(repo))}`,
    // No status says whether WAL still arrives, so only a backup's own time is certain.
    upTo: latest(backupTimes(body, repo)) ?? sighting.object.createdAt,
    needs: [`bucket:${bucketOf(repo)}`, ...endpointNeeds(repo.s3?.endpoint, sighting)],
  };
}

function assess(body: CrunchyBody, sighting: Sighting): Assessment {
  const { spec = {} } = body;
  const repos = reposOf(body);
  const inCloud = repos.filter(bucketOf);
  const proven = inCloud.filter(repo => isBackedUp(body, repo));
  const disks = disksOf(sighting, {
    className: spec.instances?.[0]?.dataVolumeClaimSpec?.storageClassName,
    instanceOf: ({ labels, name }) =>
      labels?.[`${CRUNCHY}/instance`] ?? name.replace(/-pg(?:data|wal)$/, ''),
    isData: ({ labels, name }) =>
      labels?.[`${CRUNCHY}/role`] === 'pgdata' || name.endsWith('-pgdata'),
  });
  const { standby, dataSource } = spec;
  // `enabled` is true unless it is set.
  const source =
    standby && standby.enabled !== false ? (standby.host ?? standby.repoName) : undefined;
  const restored =
    dataSource &&
    (dataSource.postgresCluster?.clusterName ??
      dataSource.pgbackrest?.repo?.name ??
      'its data source');
  const isHidden = sighting.seen === 'partial';
  return {
    name: sighting.object.name,
    kind: 'Crunchy PostgreSQL cluster',
    role: source ? 'replica' : 'primary',
    parent: source,
    engine: 'postgres',
    version: text(spec.postgresVersion),
    health: healthOf(body),
    backups: repos.length
      ? `pgBackRest to ${joinWords(repos.map(repo => (bucketOf(repo) ? code(bucketOf(repo)) : 'a claim')))}`
      : (isHidden && 'Not reported') || 'None',
    hasBackup:
      repos.some(repo => isBackedUp(body, repo)) || (repos.length || isHidden ? undefined : false),
    noBackup: { remedy: { summary: 'Add a pgBackRest repository in a bucket.', steps: [] } },
    lastBackup: latest(repos.flatMap(repo => backupTimes(body, repo))),
    ...assessOnDisks(sighting, disks, {
      copies: present([
        source && sourceCopy(source),
        ...proven.map(repo => cloudCopy(body, repo, sighting)),
      ]),
      holdings: proven.map(repo => ({
        kind: 'backups',
        name: bucketOf(repo) ?? '',
        fate: 'survives',
      })),
      doubt:
        isHidden || proven.length < inCloud.length
          ? 'Nothing here shows whether a backup of it has reached a bucket; run `pgbackrest info` in its primary pod.'
          : undefined,
      noCopy: repos.length
        ? 'Its backups are on a claim, which goes with it.'
        : 'It has no backup.',
      backUp: { text: 'Add a pgBackRest repository in a bucket, and wait for its first backup.' },
      uses: inCloud.map(repo => `bucket:${bucketOf(repo)}`),
      recreation: restored
        ? {
            startsFrom: 'copy',
            source: restored,
            text: `Created again, it restores ${code(restored)}, which its \`dataSource\` names.`,
          }
        : { startsFrom: 'empty', text: 'Created again, it comes back empty.' },
    }),
    facts: present([disks.loss && `If deleted: ${disks.loss}`]),
  };
}

function settings(body: CrunchyBody): Setting[] {
  const { instances = [], postgresVersion, shutdown = false } = body.spec ?? {};
  const repos = reposOf(body);
  const amount = (role: Setting['role'], field: string, value: number): Setting => ({
    role,
    field,
    value,
    level: value,
  });
  return [
    amount(
      'redundancy',
      'the number of instances',
      instances.reduce((sum, set) => sum + (set.replicas ?? 1), 0),
    ),
    amount('safeguard', 'the number of repositories', repos.length),
    amount(
      'safeguard',
      'the number of backup schedules',
      repos.flatMap(repo => Object.keys(repo.schedules ?? {})).length,
    ),
    { role: 'version', field: 'spec.postgresVersion', value: text(postgresVersion) ?? null },
    { role: 'restart', field: 'spec.shutdown', value: shutdown },
    ...instances.map(({ name = '', dataVolumeClaimSpec: data }) =>
      sizeSetting(
        `spec.instances[${name}].dataVolumeClaimSpec`,
        data?.resources?.requests?.storage,
      ),
    ),
  ];
}

export const crunchyCluster = defineKind<CrunchyBody>({
  group: CRUNCHY,
  kind: 'PostgresCluster',
  optional: true,
  signature: ['spec.backups.pgbackrest'],
  hints: ['spec.postgresVersion'],
  prepare: raw => ({
    ...raw,
    isRestoreIdHidden: at(raw, 'metadata', 'annotations', RESTORE_ID) === HIDDEN || undefined,
  }),
  shape: crunchyShape,
  isOnDisks: true,
  ownerOfClaim: ({ labels, owners }) =>
    labels?.[`${CRUNCHY}/cluster`] ??
    owners?.find(({ group, kind }) => group === CRUNCHY && kind === 'PostgresCluster')?.name,
  operator: { claimLabel: `${CRUNCHY}/cluster`, accounts: ['pgo'] },
  links: (body, { namespace }) =>
    reposOf(body)
      .filter(bucketOf)
      .flatMap(repo => [
        `bucket:${bucketOf(repo)}`,
        ...endpointLinks(repo.s3?.endpoint, namespace),
      ]),
  assess,
  settings,
});
