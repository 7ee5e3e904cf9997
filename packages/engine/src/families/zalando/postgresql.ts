import { assessOnDisks, disksOf } from '../../kubernetes/disks';
import { sizeSetting } from '../../kubernetes/volumes';
import type { Assessment, Setting } from '../../model/Assessment';
import { sourceCopy } from '../../model/consequence';
import { defineKind, type Sighting } from '../../model/Kind';
import type { Database } from '../../report';
import { present } from '../../support/collections';
import { asList, at } from '../../support/json';
import { count, fields, flag, location, type Shaped, text } from '../../support/shape';
import { code, codeList, sentences } from '../../support/wording';
import { withoutOrdinal } from '../kubernetes/claim';
import { operatorPolicyIn } from './configuration';

const shape = fields({
  setsArchive: flag,
  spec: fields({
    numberOfInstances: count,
    postgresql: fields({ version: text }),
    volume: fields({ size: text, storageClass: text }),
    standby: fields({ s3_wal_path: location, gs_wal_path: location, standby_host: location }),
    clone: fields({ cluster: text }),
    enableLogicalBackup: flag,
  }),
  status: fields({ PostgresClusterStatus: text }),
});

type Body = Shaped<typeof shape>;

function healthOf({ status }: Body): Database['health'] {
  const state = status?.PostgresClusterStatus;
  if (!state) return { state: 'unknown', summary: 'Not reported' };
  if (state === 'Running') return { state: 'healthy', summary: 'Running' };
  return { state: /Failed|Invalid/.test(state) ? 'unhealthy' : 'degraded', summary: code(state) };
}

function assess(body: Body, sighting: Sighting): Assessment {
  const { spec = {} } = body;
  const operator = operatorPolicyIn(sighting.cluster);
  const disks = disksOf(sighting, {
    className: spec.volume?.storageClass,
    deletesClaims: operator.deletesClaims,
    instanceOf: ({ name }) => name,
    isData: () => true,
  });
  const [source] = present(Object.values(spec.standby ?? {}));
  const mayHaveBackups =
    operator.mayArchive ||
    body.setsArchive ||
    spec.enableLogicalBackup ||
    sighting.seen === 'partial';
  const cloned = spec.clone?.cluster;
  return {
    name: sighting.object.name,
    kind: 'Zalando PostgreSQL cluster',
    role: source ? 'replica' : 'primary',
    parent: source,
    engine: 'postgres',
    version: spec.postgresql?.version,
    health: healthOf(body),
    backups: mayHaveBackups ? 'Not reported' : 'None',
    hasBackup: mayHaveBackups ? undefined : false,
    noBackup: {
      remedy: { summary: 'Give the operator a bucket for WAL and base backups.', steps: [] },
    },
    ...assessOnDisks(sighting, disks, {
      copies: source ? [sourceCopy(source)] : [],
      holdings: [],
      doubt:
        sentences(
          operator.consentKeys.length > 0 &&
            `The operator leaves it running unless it has the annotation ${codeList(operator.consentKeys)}, which is not read.`,
          mayHaveBackups &&
            'The operator reports no backups, so whether one exists cannot be told; run `envdir /run/etc/wal-e.d/env wal-g backup-list` in its primary pod.',
        ) || undefined,
      noCopy: 'It has no backup.',
      backUp: { text: 'If the deletion is meant, back the data up first.' },
      uses: operator.buckets.map(bucket => `bucket:${bucket}`),
      recreation: cloned
        ? {
            startsFrom: 'copy',
            source: cloned,
            text: `Created again, it clones ${code(cloned)} and has none of its own writes.`,
          }
        : { startsFrom: 'empty', text: 'Created again, it comes back empty.' },
    }),
    facts: [
      `The operator ${operator.deletesClaims ? 'deletes' : 'keeps'} the claims of a deleted cluster${operator.isSeen ? '' : ' by default; its OperatorConfiguration is not visible'}`,
    ],
  };
}

export const zalandoCluster = defineKind<Body>({
  group: 'acid.zalan.do',
  kind: 'postgresql',
  optional: true,
  signature: ['spec.numberOfInstances', 'spec.teamId', 'spec.preparedDatabases'],
  prepare: raw => ({
    ...raw,
    setsArchive:
      asList(at(raw, 'spec', 'env')).some(one =>
        /^(?:WAL|USE_WALG|AZURE_STORAGE)/.test(text(at(one, 'name')) ?? ''),
      ) ||
      Boolean(at(raw, 'spec', 'envFrom')) ||
      undefined,
  }),
  shape,
  isOnDisks: true,
  // The claims have no owner reference: the operator finds them by their label.
  ownerOfClaim({ name, labels }) {
    const owner = labels?.['cluster-name'];
    return withoutOrdinal(name) === `pgdata-${owner}` ? owner : undefined;
  },
  operator: { claimLabel: 'cluster-name', claimPrefix: 'pgdata-', accounts: ['postgres-operator'] },
  assess,
  settings: ({ spec: { numberOfInstances: instances, ...spec } = {} }) =>
    present<Setting>([
      instances !== undefined && {
        role: 'redundancy',
        field: 'spec.numberOfInstances',
        value: instances,
        level: instances,
      },
      {
        role: 'version',
        field: 'spec.postgresql.version',
        value: spec.postgresql?.version ?? null,
      },
      sizeSetting('spec.volume.size', spec.volume?.size),
      {
        role: 'safeguard',
        field: 'spec.enableLogicalBackup',
        value: spec.enableLogicalBackup ?? false,
        level: Number(spec.enableLogicalBackup === true),
      },
    ]),
});
