import { DB, destroy, FINAL_SNAPSHOT, rds } from '../../__testUtils__/changes';
import { ack, ACK_POLICY, managed, object, UPJET_V2 } from '../../__testUtils__/objects';
import {
  afterLoss,
  codeOf,
  LOST_AT,
  onQuietDay,
  recordedInPlan,
  textOf,
  written,
} from '../../__testUtils__/restores';
import type { Json } from '../../support/json';

const KEPT = { id: 'db-ABC', delete_automated_backups: false };
const lost = (values: Json, now?: string, address = DB) =>
  afterLoss(recordedInPlan([destroy(address, rds(values))]), undefined, now ? { now } : {});

describe('through Terraform', () => {
  it('restores the final snapshot, once it has been looked for', () => {
    const [way] = lost({ ...FINAL_SNAPSHOT, id: 'db-ABC' }).ways;
    expect(way).toMatchObject({ upTo: LOST_AT, until: undefined });
    expect(textOf(way)).toContain('A deletion that went around its tool may have taken none');
    expect(codeOf(way.steps)).toEqual([
      'aws rds describe-db-snapshots --region eu-west-1 --dbi-resource-id db-ABC',
    ]);
    expect(codeOf(way.steps, 'hcl')[0].split('\n')).toEqual([
      'identifier = "orders-restored"',
      'snapshot_identifier = "last"',
      'deletion_protection = true',
      'skip_final_snapshot = false',
      'final_snapshot_identifier = "orders-restored-final"',
      'delete_automated_backups = false',
    ]);
  });

  it('restores retained backups by the resource id, which a namesake does not share', () => {
    const [way] = lost({ ...KEPT, snapshot_identifier: 'ancient' }).ways;
    expect(way).toMatchObject({ upTo: LOST_AT, until: '2026-03-17T12:30:00Z' });
    expect(codeOf(way.steps, 'hcl')[0]).toMatch(
      /snapshot_identifier = null\n[^]*restore_to_point_in_time {\n {2}source_dbi_resource_id = "db-ABC"\n {2}use_latest_restorable_time = true\n}$/,
    );
  });

  it('says where to find a resource id that is not known', () => {
    const [way] = lost({ ...KEPT, id: 'orders' }).ways;
    expect(codeOf(way.steps)[0]).toMatch(/automated-backups .*--db-instance-identifier orders$/);
    expect(textOf(way)).toContain('in place of `RESOURCE-ID`');
  });

  it('drops retained backups that have expired', () => {
    const { outcome, summary, ways } = lost({ ...KEPT, ...FINAL_SNAPSHOT }, '2026-03-18T00:00:00Z');
    expect([outcome, ways.length]).toEqual(['recoverable', 1]);
    expect(summary).toContain('ran out on 2026-03-17 12:30 UTC');
  });

  it('restores an Aurora cluster, and asks for its instances', () => {
    const values = {
      ...KEPT,
      cluster_identifier: 'orders',
      cluster_resource_id: 'cluster-ABC',
      engine: 'aurora-mysql',
    };
    const [way] = lost(values, undefined, 'aws_rds_cluster.main').ways;
    expect(codeOf(way.steps)[0]).toMatch(
      /describe-db-cluster-automated-backups .*--db-cluster-resource-id cluster-ABC$/,
    );
    expect(codeOf(way.steps, 'hcl')[0]).toMatch(
      /^cluster_identifier = [^]*source_cluster_resource_id = "cluster-ABC"/,
    );
    expect(textOf(way)).toContain('restored without instances');
  });

  it('says that nothing survives, and what it cannot see', () => {
    expect(lost({})).toMatchObject({
      outcome: 'lost',
      summary: expect.stringMatching(/^Nothing survives\. No final snapshot.*taken by hand/),
    });
  });

  it('doubts the loss of one that was protected', () => {
    expect(lost({ deletion_protection: true })).toMatchObject({
      outcome: 'unknown',
      summary: expect.stringContaining('whether `orders` still runs'),
    });
  });

  it('keeps text from a plan as text', () => {
    const [way] = lost({
      ...FINAL_SNAPSHOT,
      identifier: 'a; id',
      final_snapshot_identifier: '"${file("x")}',
    }).ways;
    expect(codeOf(way.steps)[0]).toContain("--db-instance-identifier 'a; id'");
    expect(codeOf(way.steps, 'hcl')[0]).toContain('snapshot_identifier = "\\"$${file(\\"x\\")}"');
  });
});

describe('through ACK', () => {
  const options = {
    [ACK_POLICY]: 'delete',
    'rds.services.k8s.aws/skip-final-snapshot': 'false',
    'rds.services.k8s.aws/final-db-snapshot-identifier': 'last',
    'rds.services.k8s.aws/delete-automated-backups': 'false',
  };
  const carried = {
    engine: 'postgres',
    dbInstanceClass: 'db.t4g.small',
    dbSubnetGroupName: 'private',
    vpcSecurityGroupIDs: ['sg-1', 'sg-2'],
  };
  const instance = {
    ...ack(options, { ...carried, dbInstanceIdentifier: 'payments' }),
    status: { dbiResourceID: 'db-ABC' },
  };

  it('creates it from the final snapshot, protected and in its own network', () => {
    expect(written(afterLoss([instance], []).ways[0], 'DBInstance')).toMatchObject([
      {
        metadata: {
          name: 'pay',
          annotations: {
            'rds.services.k8s.aws/final-db-snapshot-identifier': 'payments-restored-final',
          },
        },
        spec: {
          ...carried,
          dbInstanceIdentifier: 'payments-restored',
          dbSnapshotIdentifier: 'last',
          deletionProtection: true,
        },
      },
    ]);
    expect(written(onQuietDay([instance]).ways[0], 'DBInstance')[0].metadata.name).toBe(
      'pay-restored',
    );
  });

  it('restores retained backups in AWS, and adopts the result', () => {
    const way = afterLoss([instance], []).ways[1];
    expect(codeOf(way.steps)[1]).toBe(
      'aws rds restore-db-instance-to-point-in-time --target-db-instance-identifier payments-restored --source-dbi-resource-id db-ABC --use-latest-restorable-time --db-subnet-group-name private --vpc-security-group-ids sg-1 sg-2 --deletion-protection',
    );
    expect(written(way, 'DBInstance')[0].metadata.annotations).toMatchObject({
      'services.k8s.aws/adoption-policy': 'adopt',
      'services.k8s.aws/adoption-fields': '{"dbInstanceIdentifier":"payments-restored"}',
    });
  });

  it('cannot tell without the deletion policy', () => {
    expect(afterLoss([ack()], [])).toMatchObject({
      outcome: 'unknown',
      summary: expect.stringContaining('The deletion policy decides'),
    });
  });
});

describe('through Crossplane', () => {
  const forProvider = {
    region: 'eu-west-1',
    identifier: 'crm',
    finalSnapshotIdentifier: 'last',
    deleteAutomatedBackups: false,
    backupRetentionPeriod: 3,
  };

  it('restores either copy, at the version that ran', () => {
    const spec = { forProvider, providerConfigRef: { kind: 'ProviderConfig', name: 'prod' } };
    const status = { atProvider: { id: 'db-ABC', engineVersionActual: '16.6' } };
    const { ways } = afterLoss([managed(spec, status, UPJET_V2)], []);
    expect(ways.flatMap(way => written(way, 'Instance'))).toMatchObject([
      {
        apiVersion: UPJET_V2,
        spec: {
          providerConfigRef: { name: 'prod' },
          forProvider: { snapshotIdentifier: 'last', engineVersion: '16.6' },
        },
      },
      {
        spec: {
          forProvider: {
            region: 'eu-west-1',
            restoreToPointInTime: { sourceDbiResourceId: 'db-ABC' },
          },
        },
      },
    ]);
  });

  it('restores in AWS and imports for the hand-written provider', () => {
    const old = object('rds.aws.crossplane.io/v1alpha1', 'DBCluster', 'crm', {
      spec: {
        forProvider: {
          region: 'eu-west-1',
          engine: 'aurora-mysql',
          finalDBSnapshotIdentifier: 'last',
        },
      },
    });
    const [way] = afterLoss([old], []).ways;
    expect(codeOf(way.steps)[1]).toBe(
      'aws rds restore-db-cluster-from-snapshot --region eu-west-1 --db-cluster-identifier crm-restored --snapshot-identifier last --engine aurora-mysql --deletion-protection',
    );
    expect(textOf(way)).toContain('`crossplane.io/external-name: crm-restored`');
  });
});
