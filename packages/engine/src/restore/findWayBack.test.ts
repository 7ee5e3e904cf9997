import { destroy } from '../__testUtils__/changes';
import {
  ack,
  ACK_POLICY,
  claim,
  CNPG,
  crunchy,
  disk,
  object,
  ownedBy,
  pg,
  storageClass,
  withMetadata,
  zalando,
} from '../__testUtils__/objects';
import {
  afterLoss,
  codeOf,
  LOST_AT,
  onQuietDay,
  recorded,
  recordedInPlan,
  textOf,
  written,
} from '../__testUtils__/restores';
import { builtInRegistry } from '../builtIn';
import type { Recovery } from '../model/Recovery';

const RETAIN = `kubectl patch persistentvolume/pv-pg-1 --type merge -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'`;
const terminating = { deletionTimestamp: LOST_AT };
const volume = (name: string, policy: string) =>
  object('v1', 'PersistentVolume', `pv-${name}`, {
    spec: { persistentVolumeReclaimPolicy: policy },
  });

describe('a volume that goes with its claim', () => {
  const [pvc, pv] = disk('pg-1');
  const before = [pg(), pvc, pv];

  it('leaves nothing, and says so', () => {
    const loss = 'Its volume is deleted (reclaim policy `Delete`). It has no backup.';
    expect(onQuietDay(before).summary).toBe(`Nothing would survive a deletion. ${loss}`);
    expect(afterLoss(before, [])).toEqual({
      outcome: 'lost',
      summary: `Nothing survives. ${loss}`,
      lostAt: LOST_AT,
      rescue: [],
      ways: [],
    });
  });

  it.each([
    ['its claim is terminating', [withMetadata(pvc, terminating), pv], [RETAIN]],
    ['only the volume is left', [pv], [RETAIN]],
    [
      'its claim is not collected yet',
      [pvc, pv],
      [RETAIN, expect.stringContaining('"ownerReferences":null')],
    ],
    [
      'it is being deleted itself',
      [withMetadata(pv, terminating)],
      [RETAIN, 'kubectl get persistentvolume/pv-pg-1 -o yaml'],
    ],
  ])('can be saved while %s', (_, after, commands) => {
    const { outcome, summary, rescue } = afterLoss(before, after);
    expect(outcome).toBe('unknown');
    expect(summary).toMatch(/^Act now/);
    expect(codeOf(rescue)).toEqual(commands);
  });

  const namesake = withMetadata(pg(), { uid: 'new' });
  const ownedByUid = (uid: string) =>
    withMetadata(pvc, {
      ownerReferences: [{ apiVersion: CNPG, kind: 'Cluster', name: 'pg', uid }],
    });

  it.each([withMetadata(pvc, terminating), ownedByUid('uid-pg')])(
    'can be saved although a namesake is there already (%#)',
    old => {
      const { outcome, rescue } = afterLoss(before, [namesake, old, pv]);
      expect([outcome, codeOf(rescue)[0]]).toEqual(['unknown', RETAIN]);
    },
  );

  it('needs no saving once the namesake has adopted its claim', () => {
    expect(afterLoss(before, [namesake, ownedByUid('new'), pv])).toMatchObject({
      outcome: 'recoverable',
      rescue: [],
    });
  });

  it('keeps the old name for a claim that the namesake has not adopted', () => {
    const [way] = afterLoss(before, [namesake, ...disk('pg-1', 'Delete', {})]).ways;
    expect(textOf(way)).toContain('has not adopted the old claims');
    expect(written(way, 'Cluster')[0].metadata.name).toBe('pg');
  });

  it('is left alone while the Cluster still runs', () => {
    expect(afterLoss(before, before).rescue).toEqual([]);
  });

  it('names a volume that is left without the rest of its instance', () => {
    const [walClaim, wal] = disk('pg-1-wal', 'Retain');
    expect(afterLoss([...before, walClaim, wal], [wal])).toMatchObject({
      outcome: 'lost',
      summary: expect.stringContaining('That leaves only `pv-pg-1-wal`'),
    });
  });

  it('is a way back once it is retained', () => {
    expect(afterLoss(before, [disk('pg-1', 'Retain')[1]])).toMatchObject({
      outcome: 'recoverable',
      rescue: [],
    });
  });

  it('needs only the Cluster where its claim was orphaned', () => {
    const [way] = afterLoss(before, disk('pg-1', 'Delete', {})).ways;
    expect(way.title).toBe('Start it again on the claim `pg-1`');
    expect(written(way, 'PersistentVolumeClaim')).toEqual([]);
  });

  it('is not another volume of that name', () => {
    expect(afterLoss(before, [withMetadata(pv, { uid: 'new' })]).outcome).toBe('lost');
  });

  it('quotes its name for the shell', () => {
    const [odd, its] = disk("pg-1'; id #", 'Delete', ownedBy(CNPG, 'Cluster', 'pg'));
    expect(codeOf(afterLoss([pg(), odd, its], [its]).rescue)[0]).toContain(
      `'persistentvolume/pv-pg-1'\\''; id #'`,
    );
  });
});

describe('a retained volume', () => {
  const before = [pg(), ...disk('pg-1', 'Retain')];

  it('is no way back once it is gone', () => {
    expect(afterLoss(before, [])).toMatchObject({
      outcome: 'lost',
      summary: expect.stringContaining('the retained volume `pv-pg-1`: not all of that is left'),
    });
  });

  it.each([
    ['there is no view', undefined, {}],
    ['the cluster cannot be read', [], { gaps: [{ kind: '*', problem: 'Down.' }] }],
    ['volumes cannot be read', [], { gaps: [{ kind: 'PersistentVolume', problem: 'Forbidden.' }] }],
    ['the dump is partial', [], { coverage: { partial: 'it is cut off' } }],
  ])('is not taken for gone where %s', (_, after, status) => {
    expect(afterLoss(before, after, status)).toMatchObject({
      outcome: 'recoverable',
      summary: expect.stringContaining('what was known on 2026-03-10 12:00 UTC'),
    });
  });

  it('needs no restore once a namesake runs on it', () => {
    const after = before.map((one, index) => (index < 2 ? withMetadata(one, { uid: 'new' }) : one));
    const { summary, ways } = afterLoss(before, after);
    expect(summary).toContain('the old volumes are in use again');
    expect(codeOf(ways[0].steps)).toEqual([]);
  });

  it('is not promised by its class alone', () => {
    const unseen = [pg(), disk('pg-1')[0], storageClass('Retain')];
    expect(afterLoss(unseen)).toMatchObject({
      outcome: 'unknown',
      summary: expect.stringContaining('Whether the volume `pv-pg-1` survived cannot be told.'),
    });
  });
});

describe('a family with no restorer', () => {
  it.each([
    ['pgdata-acid-0', zalando()],
    ['hippo-a-x1-pgdata', crunchy()],
    ['data-postgres-0', [claim('data-postgres-0')]],
  ])('gets its claim %s back', (name, objects) => {
    const kept = volume(name, 'Retain');
    const { outcome, ways } = afterLoss([...objects, kept], [kept]);
    expect(outcome).toBe('recoverable');
    expect(written(ways[0], 'PersistentVolumeClaim')).toMatchObject([
      { metadata: { name }, spec: { volumeName: `pv-${name}` } },
    ]);
  });

  it('is not told to delete a new claim that is on the old volume', () => {
    const [old, kept] = [claim('data-postgres-0'), volume('data-postgres-0', 'Retain')];
    const rebound = {
      ...kept,
      spec: { ...(kept.spec as object), claimRef: { namespace: 'shop', name: 'data-postgres-0' } },
    };
    const { ways } = afterLoss([old, kept], [withMetadata(old, { uid: 'new' }), rebound]);
    expect(ways.map(textOf)).toEqual([expect.stringMatching(/^A database runs on it again/)]);
  });

  const table = recordedInPlan([
    destroy('aws_dynamodb_table.it', {
      name: 'carts',
      point_in_time_recovery: [{ enabled: true }],
    }),
  ]);

  it('gets each copy, with its deadline', () => {
    expect(afterLoss(table)).toMatchObject({
      outcome: 'recoverable',
      summary: expect.stringContaining('until 2026-04-14 12:30 UTC'),
      ways: [{ upTo: LOST_AT, until: '2026-04-14T12:30:00Z' }],
    });
  });

  it('is told that the deadline has passed', () => {
    expect(afterLoss(table, undefined, { now: '2026-04-15T00:00:00Z' })).toMatchObject({
      outcome: 'lost',
      summary: expect.stringMatching(/^Nothing survives\..*ran out on 2026-04-14 12:30 UTC/),
      ways: [],
    });
  });

  it('gets an answer for every database type', () => {
    for (const { type, name } of builtInRegistry.types.filter(({ role }) => role === 'database')) {
      const { outcome, summary, ways } = afterLoss(
        recordedInPlan(
          [destroy(`${type.replace(/\W/g, '_')}.it`, { [name]: 'it' })].map(one => ({
            ...one,
            type,
          })),
        ),
      );
      expect([type, outcome === 'recoverable']).toEqual([type, ways.length > 0]);
      expect(summary).not.toMatch(/undefined|NaN/);
    }
  });
});

it('sends a database that was only let go back to its management', () => {
  const { outcome, ways } = afterLoss([ack({ [ACK_POLICY]: 'retain' })], []);
  expect(outcome).toBe('recoverable');
  expect(ways.map(textOf)).toEqual([expect.stringContaining('Do not create it anew')]);
});

it('does not guess at a record of a later version', () => {
  const later = { ...recorded([pg()]), version: 2 } as unknown as Recovery;
  expect(afterLoss(later)).toMatchObject({
    outcome: 'unknown',
    summary: expect.stringContaining('Upgrade'),
  });
});
