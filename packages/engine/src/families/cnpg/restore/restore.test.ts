import { create } from '../../../__testUtils__/changes';
import {
  ARCHIVE,
  archiving,
  backedUpPg,
  CNPG,
  disk,
  LAST_NIGHT,
  namespace,
  object,
  ownedBy,
  pg,
  PLUGIN,
  schedule,
  withMetadata,
} from '../../../__testUtils__/objects';
import {
  afterLoss,
  codeOf,
  LOST_AT,
  onQuietDay,
  recorded,
  recordedInPlan,
  textOf,
  written,
} from '../../../__testUtils__/restores';
import { cluster, jsonPlan, NOW, run } from '../../../__testUtils__/run';
import { planDigest } from '../../../read/planDigest';
import { readDump } from '../../../read/readDump';
import { readPlan } from '../../../read/readPlan';
import { writeRecordedDump } from '../../../read/recordedDump';
import type { Json } from '../../../support/json';

const s3Credentials = { accessKeyId: { name: 'bucket', key: 'id' } };
const store = { destinationPath: 's3://archive/shop', s3Credentials };
const BACKED_UP = { lastSuccessfulBackup: LAST_NIGHT, ...archiving('True') };
const inTree = (spec: Json = {}, status: Json = {}) =>
  pg(
    { backup: { barmanObjectStore: store, retentionPolicy: '7d' }, ...spec },
    { ...BACKED_UP, ...status },
  );
const again = (raw: Json) =>
  withMetadata(raw, { uid: 'new', creationTimestamp: '2026-03-10T12:40:00Z' });
const backup = (name: string, status: Json, metadata: Json = {}) =>
  object(CNPG, 'Backup', name, {
    metadata,
    spec: { cluster: { name: 'pg' } },
    status: { phase: 'completed', stoppedAt: LAST_NIGHT, ...status },
  });

describe('from the in-tree store', () => {
  const carried = {
    instances: 3,
    walStorage: { size: '2Gi' },
    tablespaces: [{ name: 'cold', storage: { size: '5Gi' } }],
    postgresUID: 101,
    postgresql: { parameters: { max_connections: '300' }, shared_preload_libraries: ['pgaudit'] },
  };
  const application = { database: 'shop', owner: 'shop', secret: { name: 'login' } };
  const old = inTree(
    { ...carried, imageName: 'postgresql:17', bootstrap: { initdb: application } },
    { image: 'postgresql:16.4' },
  );

  it('restores that very Cluster, on the image that ran, under a new serverName', () => {
    const { outcome, ways } = afterLoss([old], []);
    expect(outcome).toBe('recoverable');
    expect(ways).toMatchObject([{ upTo: LOST_AT, until: undefined }]);
    expect(written(ways[0], 'Cluster')).toEqual([
      {
        apiVersion: CNPG,
        kind: 'Cluster',
        metadata: { name: 'pg', namespace: 'shop' },
        spec: {
          ...carried,
          imageName: 'postgresql:16.4',
          storage: { size: '10Gi', storageClass: 'fast' },
          bootstrap: { recovery: { source: 'origin', ...application } },
          externalClusters: [{ name: 'origin', barmanObjectStore: { ...store, serverName: 'pg' } }],
          backup: {
            barmanObjectStore: { ...store, serverName: 'pg-20260310-1230' },
            retentionPolicy: '7d',
          },
        },
      },
    ]);
    expect(textOf(ways[0])).toContain('Check that its Secrets are there: `bucket` and `login`.');
    expect(codeOf(ways[0].steps)).toEqual(['kubectl cnpg backup pg -n shop']);
  });

  it('takes another name on a quiet day, which our own check passes beside the running one', () => {
    const { lostAt, summary, ways } = onQuietDay([old, schedule()]);
    expect([lostAt, ways[0].upTo]).toEqual([undefined, NOW]);
    expect(summary).toMatch(/^What would survive a deletion: its backups/);
    const [manifest] = written(ways[0], 'Cluster');
    expect(manifest.metadata.name).toBe('pg-restored');
    expect(written(ways[0], 'ScheduledBackup')[0].spec.cluster).toEqual({ name: 'pg-restored' });
    expect(run([create('kubernetes_manifest.it', { manifest })], [old]).findings).toEqual([]);
  });

  it('stays apart from a namesake of another namespace that shares the bucket', () => {
    const own = inTree({
      backup: { barmanObjectStore: { ...store, serverName: 'shop-pg-20250101-0900' } },
    });
    expect(written(afterLoss([own]).ways[0], 'Cluster')[0].spec).toMatchObject({
      backup: { barmanObjectStore: { serverName: 'shop-pg-20260310-1230' } },
    });
  });

  it('never archives under the old serverName', () => {
    const restored = inTree({
      backup: { barmanObjectStore: { ...store, serverName: 'pg-20260310-1230' } },
    });
    expect(written(afterLoss([restored]).ways[0], 'Cluster')[0].spec).toMatchObject({
      backup: { barmanObjectStore: { serverName: 'pg-20260310-1230-2' } },
    });
  });

  it('reaches only as far as archiving worked', () => {
    const { summary, ways } = afterLoss([backedUpPg(archiving('False'))], []);
    expect(ways[0].upTo).toBe('2026-03-10T05:00:00Z');
    expect(summary).toContain('up to 2026-03-10 05:00 UTC (later writes are lost)');
  });

  it('offers nothing from WAL alone', () => {
    expect(afterLoss([pg(ARCHIVE, archiving('True')), ...disk('pg-1')], [])).toMatchObject({
      outcome: 'lost',
      summary: expect.stringMatching(/^Nothing survives\..*archived WAL alone restores nothing/),
      ways: [],
    });
  });

  it('writes the restore, and vouches for nothing, where only a plan shows the Cluster', () => {
    const planned = {
      ...create('kubernetes_manifest.it', {}),
      change: {
        actions: ['delete'],
        before: { manifest: { ...old, status: undefined } },
        after: null,
      },
    };
    const { outcome, ways } = afterLoss(recordedInPlan([planned]));
    expect(outcome).toBe('unknown');
    expect(textOf(ways[0])).toMatch(
      /cannot be seen from here[^]*credentials for the bucket are not known/,
    );
  });

  it('keeps text from the cluster as text', () => {
    const odd = 'a"\n---\nkind: Secret # $(id) `x`';
    const { ways } = afterLoss([inTree({ bootstrap: { initdb: { database: 'no', owner: odd } } })]);
    expect(written(ways[0], 'Secret')).toEqual([]);
    expect(written(ways[0], 'Cluster')[0].spec.bootstrap).toMatchObject({
      recovery: { owner: odd },
    });
    expect(codeOf(ways[0].steps, 'yaml')[0]).toContain('database: "no"');
  });
});

describe('with an empty namesake', () => {
  const before = [inTree(), backup('nightly', { backupId: '20260310T020000' })];
  const empty = again(inTree());

  it('moves it out of the archive, starts from the old base backup, and gives the deadline', () => {
    const { summary, ways } = afterLoss(before, [empty]);
    expect(summary).toContain('It started empty, and its claims are not the old ones.');
    expect(ways[0].steps[0].code).toContain('"serverName":"pg-new-202603101240"');
    expect(ways[0].until).toBe('2026-03-17T12:40:00Z');
    expect(written(ways[0], 'Cluster')[0]).toMatchObject({
      metadata: { name: 'pg-restored' },
      spec: { bootstrap: { recovery: { recoveryTarget: { backupID: '20260310T020000' } } } },
    });
  });

  it('keeps the name of a restore that is under way', () => {
    const [restored] = written(afterLoss(before, [empty]).ways[0], 'Cluster');
    const [way] = afterLoss(before, [empty, again(restored)]).ways;
    expect(written(way, 'Cluster')).toEqual([restored]);
  });

  it('says how to find that backup where its id is not known', () => {
    expect(textOf(afterLoss([inTree()], [empty]).ways[0])).toContain('barman-cloud-backup-list');
  });

  it('cannot tell once its retention may have run', () => {
    expect(afterLoss(before, [empty], { now: '2026-03-18T00:00:00Z' })).toMatchObject({
      outcome: 'unknown',
      summary: expect.stringContaining('Since 2026-03-17 12:40 UTC, the retention of the new `pg`'),
    });
  });

  it('does not take the restore itself for one', () => {
    const [restored] = written(afterLoss(before, []).ways[0], 'Cluster');
    const { summary, ways } = afterLoss(before, [again(restored)]);
    expect(summary).toContain('created since, to start from `s3://archive/shop/pg`.');
    expect(ways[0].until).toBeUndefined();
  });
});

describe('from the Barman plugin', () => {
  const objectStore = (configuration: Json = store) =>
    object('barmancloud.cnpg.io/v1', 'ObjectStore', 'store', {
      spec: { configuration, retentionPolicy: '30d' },
      status: { serverRecoveryWindow: { pg: { lastSuccessfulBackupTime: LAST_NIGHT } } },
    });
  const before = [pg({ plugins: [PLUGIN] }, archiving('True')), objectStore(), namespace()];

  it('reads the old server and writes a new one, in the store that is there', () => {
    const [way] = afterLoss(before, before.slice(1)).ways;
    expect(written(way, 'ObjectStore')).toEqual([]);
    expect(written(way, 'Cluster')[0].spec).toMatchObject({
      externalClusters: [
        { plugin: { parameters: { barmanObjectName: 'store', serverName: 'pg' } } },
      ],
      plugins: [{ isWALArchiver: true, parameters: { serverName: 'pg-20260310-1230' } }],
    });
  });

  it('brings back the namespace, the Secrets and the store', () => {
    const [way] = afterLoss(before, []).ways;
    expect(codeOf(way.steps)[0]).toBe('kubectl create namespace shop');
    expect(textOf(way)).toContain('Its Secrets went with the namespace. Create `bucket` again.');
    expect(written(way, 'ObjectStore')[0].spec).toEqual({
      configuration: store,
      retentionPolicy: '30d',
    });
  });

  it('guards the new namespace as the old one was', () => {
    const guarded = withMetadata(namespace(), { labels: { 'database-safety/guarded': 'true' } });
    expect(codeOf(afterLoss([...before, guarded], []).ways[0].steps)[0]).toBe(
      'kubectl create namespace shop\nkubectl label namespace shop database-safety/guarded=true',
    );
  });

  it('does not use a store of that name that points elsewhere now', () => {
    const [way] = afterLoss(before, [
      namespace(),
      objectStore({ destinationPath: 's3://other' }),
    ]).ways;
    expect(written(way, 'ObjectStore')[0].metadata.name).toBe('store-restored');
    expect(written(way, 'Cluster')[0].spec.plugins).toMatchObject([
      { parameters: { barmanObjectName: 'store-restored' } },
    ]);
  });
});

describe('from a volume snapshot', () => {
  const content = (name: string, deletionPolicy = 'Delete') =>
    object('snapshot.storage.k8s.io/v1', 'VolumeSnapshotContent', `content-${name}`, {
      spec: { deletionPolicy, driver: 'csi', volumeSnapshotRef: { namespace: 'shop', name } },
      status: { snapshotHandle: `snap-${name}` },
    });
  const taken = (name: string, stoppedAt = LAST_NIGHT) =>
    backup(name, { method: 'volumeSnapshot', stoppedAt });
  const snapshotted = (volumeSnapshot: Json = { className: 'csi' }, spec: Json = {}) =>
    pg({ backup: { volumeSnapshot }, ...spec });
  const source = (name: string) => ({
    apiGroup: 'snapshot.storage.k8s.io',
    kind: 'VolumeSnapshot',
    name,
  });
  const sourcesOf = (way: Parameters<typeof written>[0]) =>
    (written(way, 'Cluster')[0].spec.bootstrap as { recovery: Json }).recovery;

  it('names the snapshot of each volume', () => {
    const spec = { walStorage: { size: '1Gi' }, tablespaces: [{ name: '_Cold_data' }] };
    const contents = ['last', 'last-wal', 'last-tbs-1cold-data'].map(name => content(name));
    const [way] = afterLoss(
      [snapshotted(undefined, spec), taken('last'), ...contents],
      contents,
    ).ways;
    expect(way.upTo).toBe(LAST_NIGHT);
    expect(sourcesOf(way)).toEqual({
      volumeSnapshots: {
        storage: source('last'),
        walStorage: source('last-wal'),
        tablespaceStorage: { _Cold_data: source('last-tbs-1cold-data') },
      },
    });
  });

  it('replays a working archive on top of it', () => {
    const [way] = afterLoss([pg(ARCHIVE, archiving('True')), taken('last'), content('last')]).ways;
    expect([way.upTo, sourcesOf(way).source]).toEqual([LOST_AT, 'origin']);
  });

  const two = [
    snapshotted(),
    taken('last'),
    taken('older', '2026-03-09T02:00:00Z'),
    content('last'),
    content('older'),
    namespace(),
    ...disk('pg-1'),
  ];

  it('falls back to an older one that still exists', () => {
    const [way] = afterLoss(two, [namespace(), content('older')]).ways;
    expect(way).toMatchObject({
      title: 'Restore the volume snapshot `older`',
      upTo: '2026-03-09T02:00:00Z',
    });
  });

  it('says that they went with the namespace', () => {
    expect(afterLoss(two, [])).toMatchObject({
      outcome: 'lost',
      summary: 'Nothing survives. Its volume snapshots are gone too.',
    });
  });

  it('imports a retained content again', () => {
    const kept = content('last', 'Retain');
    const [way] = afterLoss([snapshotted(), taken('last'), kept, namespace()], [kept]).ways;
    expect(written(way, 'VolumeSnapshotContent')[0].spec).toEqual({
      deletionPolicy: 'Retain',
      driver: 'csi',
      source: { snapshotHandle: 'snap-last' },
      volumeSnapshotRef: { namespace: 'shop', name: 'last-restored' },
    });
    expect(sourcesOf(way).volumeSnapshots).toEqual({ storage: source('last-restored') });
  });

  it('saves one that the Cluster owned, while its content is there', () => {
    const owned = [
      snapshotted({ snapshotOwnerReference: 'cluster' }),
      taken('last'),
      content('last'),
      ...disk('pg-1'),
    ];
    expect(onQuietDay(owned).outcome).toBe('lost');
    const { outcome, rescue } = afterLoss(owned, [content('last')]);
    expect(outcome).toBe('unknown');
    expect(codeOf(rescue)).toEqual([
      expect.stringMatching(/content-last .*"deletionPolicy":"Retain"/),
    ]);
  });
});

describe('from retained volumes', () => {
  const disks = ['pg-1', 'pg-1-wal', 'pg-2', 'pg-2-wal'].flatMap(name => disk(name, 'Retain'));
  const volumes = disks.filter(({ kind }) => kind === 'PersistentVolume');
  const before = [inTree({}, { currentPrimary: 'pg-2' }), ...disks];

  it('puts the primary’s first, as claims that the operator adopts', () => {
    const { ways, rescue } = afterLoss(before, volumes);
    expect(rescue).toEqual([]);
    expect(ways.map(({ title }) => title)).toEqual([
      'Start it again on the volumes `pv-pg-2` and `pv-pg-2-wal`',
      'Restore its backups in `s3://archive/shop/pg`',
    ]);
    expect(written(ways[0], 'PersistentVolumeClaim')[1]).toMatchObject({
      metadata: {
        name: 'pg-2-wal',
        labels: {
          'cnpg.io/cluster': 'pg',
          'cnpg.io/instanceName': 'pg-2',
          'cnpg.io/pvcRole': 'PG_WAL',
        },
        annotations: { 'cnpg.io/nodeSerial': '2' },
      },
      spec: { volumeName: 'pv-pg-2-wal', storageClassName: 'fast' },
    });
  });

  it('takes a replica’s where one of the primary’s is gone', () => {
    const [way] = afterLoss(before, volumes.slice(0, 3)).ways;
    expect(way.title).toContain('`pv-pg-1` and `pv-pg-1-wal`');
    expect(textOf(way)).toContain('was a replica');
  });

  it('leaves the claims of a namesake alone', () => {
    const fresh = object('v1', 'PersistentVolumeClaim', 'pg-2', {
      metadata: { uid: 'new', ...ownedBy(CNPG, 'Cluster', 'pg') },
      spec: { volumeName: 'pv-fresh' },
    });
    const { ways, rescue } = afterLoss(before, [again(pg()), fresh, ...volumes]);
    expect(rescue).toEqual([]);
    expect(written(ways[0], 'PersistentVolumeClaim').map(one => one.metadata.name)).toEqual([
      'pg-restored-2',
      'pg-restored-2-wal',
    ]);
  });
});

describe('what is recorded', () => {
  const secretive = inTree({
    env: [{ name: 'PASSWORD', value: 'hunter2' }],
    backup: {
      barmanObjectStore: { ...store, endpointURL: 'https://me:hunter2@s3', tags: { a: 'hunter2' } },
    },
    bootstrap: { initdb: { postInitSQL: ["ALTER ROLE a PASSWORD 'hunter2'"] } },
    serviceAccountTemplate: { metadata: { annotations: { token: 'hunter2' } } },
  });

  it('is plain JSON, with the names of Secrets and no secret', () => {
    const recovery = recorded([secretive, ...disk('pg-1')]);
    expect(JSON.parse(JSON.stringify(recovery))).toStrictEqual(recovery);
    expect(JSON.stringify(recovery)).toContain('"bucket"');
    expect(JSON.stringify(recovery)).not.toContain('hunter2');
  });

  it('goes through a recorded dump', () => {
    const { status, objects } = cluster([secretive]);
    expect(readDump(writeRecordedDump(status, objects)).objects[0].blueprint).toEqual({
      spec: { backup: { barmanObjectStore: { s3Credentials } } },
    });
  });

  it('is in no plan’s digest', () => {
    const digestOf = (manifest: Json) =>
      planDigest(readPlan(jsonPlan([create('kubernetes_manifest.it', { manifest })])));
    expect(digestOf(pg({ backup: { barmanObjectStore: store }, postgresUID: 1 }))).toBe(
      digestOf(pg(ARCHIVE)),
    );
  });
});
