import { DB, FINAL_SNAPSHOT, rds, unchanged } from '../../__testUtils__/changes';
import { allowed, BINDING, GUARD, POLICY, SHOP, WARNING } from '../../__testUtils__/guard';
import {
  ack,
  ACK_POLICY,
  backedUpPg,
  disk,
  managed,
  pg,
  statefulSet,
  withMetadata,
} from '../../__testUtils__/objects';
import { LEDGER, ledger, preview } from '../../__testUtils__/plans/pulumi';
import { cluster, observe, once, raised, run } from '../../__testUtils__/run';
import type { Json } from '../../support/json';
import { unguarded } from './unguarded';

const { id } = unguarded;
const says = /One deletion would lose/;
const deleted = ack({ [ACK_POLICY]: 'delete' });
const volume = disk('mysql-data', 'Delete', { labels: {} });

const rulesOf = (values: Json) => run([unchanged(DB, rds(values))]).risks.map(({ rule }) => rule);

describe('unguarded', () => {
  it('offers a cloud database its deletion protection', () => {
    expect(raised(id, run([unchanged(DB, rds())]))).toEqual(
      once({ says: /lose `orders`.* No final snapshot/, offers: 'deletion_protection = true' }),
    );
  });

  it.each([
    ['ACK', [deleted], `${ACK_POLICY}=retain`],
    ['Crossplane', [managed()], '"deletionPolicy":"Orphan"'],
    ['a claim', volume, 'kubectl apply -f deploy/deletion-guard.yaml'],
    ['a claim', volume, 'label namespace/shop --overwrite database-safety/guarded=true'],
    ['a guard that warns', [...volume, POLICY, WARNING, SHOP], '"validationActions":["Deny"]'],
    [
      'another operator’s claim',
      [
        ...GUARD,
        ...disk('mysql-0', 'Delete', { labels: { 'app.kubernetes.io/managed-by': 'operator' } }),
      ],
      '"persistentVolumeReclaimPolicy":"Retain"',
    ],
    ['an allowance', [...volume, POLICY, BINDING, allowed(SHOP)], 'database-safety/allow-delete-'],
    [
      'a claim that names no engine',
      [...GUARD, statefulSet('store'), ...disk('data-store-0', 'Delete', { labels: {} })],
      'label persistentvolumeclaim/data-store-0 --overwrite engine=postgres',
    ],
  ])('offers the cheapest guard for %s', (_, live, offers) => {
    expect(raised(id, observe(...live))).toEqual(once({ says, offers }));
  });

  it('says so where the guard cannot be read', () => {
    const forbidden = ['validatingadmissionpolicies.admissionregistration.k8s.io'];
    const clusters = [cluster([...volume, SHOP], { coverage: { forbidden } })];
    expect(raised(id, run(undefined, undefined, { clusters }))).toEqual(
      once({ says, offers: 'cluster-role.yaml' }),
    );
  });

  it.each([
    ['protection', { deletion_protection: true }],
    ['a final snapshot', FINAL_SNAPSHOT],
    ['kept backups', { delete_automated_backups: false }],
    ['a source', { replicate_source_db: 'main' }],
  ])('is quiet for an instance with %s', (_, values) => {
    expect(rulesOf(values)).toEqual([]);
  });

  it.each([
    ['is guarded', [deleted, ...volume, ...GUARD]],
    ['is retained', [ack({ [ACK_POLICY]: 'retain' })]],
    ['has a policy that cannot be seen', [ack()]],
    ['holds no data', [ack({ [ACK_POLICY]: 'delete' }, { dbClusterIdentifier: 'main' })]],
    ['has a backup that survives', [backedUpPg(), ...disk('pg-1')]],
    ['is being deleted', [withMetadata(deleted, { deletionTimestamp: '2026-03-10T11:00:00Z' })]],
  ])('is quiet for an object that %s', (_, live) => {
    expect(raised(id, observe(...live))).toEqual([]);
  });

  it('is quiet for a type with no guard that a plan would show', () => {
    const report = run([unchanged('postgresql_database.app', { name: 'app' })]);
    expect(report.databases).toMatchObject([{ ifDeleted: 'lost' }]);
    expect(report.risks).toEqual([]);
  });

  it('counts the `protect` option', () => {
    const risksWith = (protect: boolean) => {
      const state = { ...ledger, protect };
      const step = { op: 'same', urn: LEDGER, oldState: state, newState: state };
      return raised(id, run(preview([step], { same: 1 })));
    };
    expect([risksWith(false).length, risksWith(true).length]).toEqual([1, 0]);
  });

  it('joins `no-backup` only where a backup would go with the database', () => {
    expect(rulesOf({ backup_retention_period: 0 })).toEqual(['no-backup', id]);
    const report = observe(pg(), ...disk('pg-1'));
    expect(report.risks.map(({ rule }) => rule)).toEqual(['no-backup']);
    expect(raised('no-backup', report)[0].offers).toContain('deploy/deletion-guard.yaml');
  });
});
