import {
  create,
  DB,
  destroy,
  destroyObject,
  FINAL_SNAPSHOT,
  rds,
  unchanged,
} from '../../__testUtils__/changes';
import {
  ack,
  ACK_POLICY,
  archiving,
  backedUpPg,
  CNPG,
  LAST_NIGHT,
  managed,
  namespace,
  object,
  pg,
  PLUGIN,
  withMetadata,
} from '../../__testUtils__/objects';
import { cluster, jsonPlan, NOW, run } from '../../__testUtils__/run';
import { liveStateOf } from '../../judge/check';
import { Judge } from '../../judge/Judge';
import { readPlan } from '../../read/readPlan';
import type { Json } from '../../support/json';

const old = backedUpPg();
const fromArchive = (destinationPath = 's3://archive/shop') => ({
  bootstrap: { recovery: { source: 'origin' } },
  externalClusters: [{ name: 'origin', barmanObjectStore: { destinationPath, serverName: 'pg' } }],
  backup: { barmanObjectStore: { destinationPath } },
});
const successor = (spec: Json = fromArchive(), status: Json = {}, metadata: Json = {}) =>
  withMetadata(pg(spec, { ...archiving('True'), ...status }), {
    name: 'new',
    uid: 'new',
    creationTimestamp: '2026-03-09T00:00:00Z',
    ...metadata,
  });
const said = (changes: Json[], live?: Json[]) =>
  run(changes, live).findings.find(({ subject }) => subject === 'database')?.survives;
const NONE_YET = '`new`, which was restored from it, has no backup of its own yet.';

describe('deleting the old Cluster of a restore', () => {
  it('says that its successor has no backup yet, how to take one, and whom it names', () => {
    const plan = readPlan(jsonPlan([destroyObject(old)]));
    const judge = new Judge(liveStateOf([cluster([old, successor()])]));
    const { findings, grounds } = judge.plan(plan, { source: 'plan' }, NOW);
    expect(findings[0].survives).toContain(NONE_YET);
    expect(findings[0].remedy.steps[0].code).toBe('kubectl cnpg backup new -n shop');
    expect(grounds[findings[0].id]?.databases).toEqual([
      'prod/Cluster.postgresql.cnpg.io/shop/new',
    ]);
  });

  it('says that it has one', () => {
    expect(
      said([destroyObject(old)], [old, successor(undefined, { lastSuccessfulBackup: LAST_NIGHT })]),
    ).toContain('has a backup of its own, from 2026-03-10 02:00 UTC.');
  });

  it('follows the plugin, a Backup and a snapshot', () => {
    const store = object('barmancloud.cnpg.io/v1', 'ObjectStore', 'store', {
      spec: { configuration: { destinationPath: 's3://archive/shop' } },
    });
    const backup = object(CNPG, 'Backup', 'nightly', {
      spec: { cluster: { name: 'pg' } },
      status: { phase: 'completed', stoppedAt: LAST_NIGHT },
    });
    const plugin = { ...PLUGIN, parameters: { barmanObjectName: 'store', serverName: 'pg' } };
    for (const spec of [
      { ...fromArchive(), externalClusters: [{ name: 'origin', plugin }] },
      { bootstrap: { recovery: { backup: { name: 'nightly' } } } },
      { bootstrap: { recovery: { volumeSnapshots: { storage: { name: 'nightly' } } } } },
    ])
      expect(said([destroyObject(old)], [old, store, backup, successor(spec)])).toContain(NONE_YET);
  });

  it('finds one outside a namespace that is deleted, and tells of one inside', () => {
    const plan = [destroyObject(namespace())];
    expect(
      said(plan, [namespace(), old, successor(undefined, {}, { namespace: 'other' })]),
    ).toContain(NONE_YET);
    expect(
      run(plan, [namespace(), old, successor()])
        .findings.map(one => one.survives)
        .join(),
    ).toContain('is deleted too');
  });

  it('finds one in another cluster, whose gaps change no verdict', () => {
    const clusters = [
      cluster([old]),
      cluster([successor()], { name: 'standby', gaps: [{ kind: '*', problem: 'Down.' }] }),
    ];
    const plan = readPlan(jsonPlan([destroyObject(old)]));
    const { findings } = new Judge(liveStateOf(clusters)).plan(
      plan,
      { source: 'plan', clusters: ['prod'] },
      NOW,
    );
    expect(findings.map(one => one.survives)).toEqual([expect.stringContaining(NONE_YET)]);
  });

  it('tells of one that the same plan creates', () => {
    const plan = [destroyObject(old), create('kubernetes_manifest.new', { manifest: successor() })];
    expect(said(plan, [old])).toContain('This plan also creates a database from it');
  });

  it.each([
    ['another bucket', successor(fromArchive('s3://other/shop'))],
    [
      'another Cluster’s Backup',
      successor({ bootstrap: { recovery: { backup: { name: 'other' } } } }),
    ],
    [
      'an earlier Cluster of its name',
      successor(undefined, {}, { creationTimestamp: '2025-01-01T00:00:00Z' }),
    ],
    [
      'it, and still follows it',
      successor({ ...fromArchive(), replica: { enabled: true, source: 'origin' } }),
    ],
  ])('says nothing of one that started from %s', (_, other) => {
    expect(said([destroyObject(old)], [old, other])).not.toContain('`new`');
  });
});

describe('deleting the old RDS database of a restore', () => {
  const restored = (values: Json) =>
    unchanged(
      'aws_db_instance.new',
      rds({ identifier: 'new', backup_retention_period: 0, ...values }),
    );
  const automated = 'rds:orders-2026-03-09-02-00';

  it.each([automated, `arn:aws:rds:eu-west-1:111122223333:snapshot:${automated}`, 'by-hand'])(
    'follows the snapshot %s',
    snapshot => {
      const byHand = destroy('aws_db_snapshot.it', {
        db_snapshot_identifier: 'by-hand',
        db_instance_identifier: 'orders',
      });
      expect(
        said([destroy(DB, rds()), byHand, restored({ snapshot_identifier: snapshot })]),
      ).toContain(NONE_YET);
    },
  );

  it('does not take a setting for a backup', () => {
    const plan = [
      destroy(DB, rds()),
      restored({ snapshot_identifier: automated, backup_retention_period: 7 }),
    ];
    expect(said(plan)).toContain('has backups turned on, but none is visible.');
  });

  it('says nothing of a namesake’s successor in another account, or from an earlier final snapshot', () => {
    const elsewhere = restored({
      snapshot_identifier: automated,
      arn: 'arn:aws:rds:eu-west-1:999988887777:db:new',
    });
    expect(said([destroy(DB, rds()), elsewhere])).not.toContain('`new`');
    expect(
      said([destroy(DB, rds(FINAL_SNAPSHOT)), restored({ snapshot_identifier: 'last' })]),
    ).not.toContain('`new`');
  });

  it('follows a restore to a point in time by ACK or Crossplane', () => {
    const ackCluster = (spec: Json) => ack({ [ACK_POLICY]: 'delete' }, spec, ['rds', 'DBCluster']);
    const source = ackCluster({ dbClusterIdentifier: 'orders' });
    const byAck = withMetadata(
      ackCluster({ sourceDBClusterIdentifier: 'orders', backupRetentionPeriod: 0 }),
      { name: 'new' },
    );
    expect(said([destroyObject(source)], [source, byAck])).toContain(NONE_YET);
    const forProvider = {
      restoreToPointInTime: [{ sourceDbInstanceIdentifier: 'orders' }],
      backupRetentionPeriod: 0,
    };
    expect(
      said([destroy(DB, rds())], [withMetadata(managed({ forProvider }), { name: 'new' })]),
    ).toContain(NONE_YET);
  });
});
