import { destroy, destroyObject, replace, updateObject } from '../../__testUtils__/changes';
import {
  allowed,
  BINDING,
  GUARD,
  GUARDED,
  POLICY,
  SHOP,
  WARNING,
  withSpec,
} from '../../__testUtils__/guard';
import {
  ack,
  ACK_POLICY,
  annotated,
  application,
  backedUpPg,
  claim,
  DELETES_CLAIMS,
  disk,
  HELM_ANNOTATIONS,
  LAST_NIGHT,
  managed,
  namespace,
  object,
  ownedBy,
  pg,
  pgDatabase,
  statefulSet,
  withMetadata,
} from '../../__testUtils__/objects';
import {
  cluster,
  ifDeleted,
  jsonPlan,
  NOW,
  observe,
  run,
  summarize,
} from '../../__testUtils__/run';
import { builtInRegistry } from '../../builtIn';
import { Judge } from '../../judge/Judge';
import { LiveState } from '../../kubernetes/LiveState';
import { readDump } from '../../read/readDump';
import { readPlan } from '../../read/readPlan';
import { writeRecordedDump } from '../../read/recordedDump';
import type { Json } from '../../support/json';
import { finish } from '../../support/steps';

const DISK = disk('pg-1');
const DATABASE = [pg(), ...DISK];
const CRD = object(
  'apiextensions.k8s.io/v1',
  'CustomResourceDefinition',
  'clusters.postgresql.cnpg.io',
  {
    spec: { names: { kind: 'Cluster' } },
  },
);
const TERMINATING = { deletionTimestamp: '2026-03-10T11:00:00Z' };
const RELEASE = destroy('helm_release.app', { name: 'app', namespace: 'shop' });
const BLOCKED = ['destructive blocked pg'];
const LOST = ['destructive lost pg'];

const deleting = (...objects: Json[]) => objects.map((one, n) => destroyObject(one, `it${n}`));
const gating = (plan: Json[] | undefined, live: Json[]) =>
  summarize(run(plan, live)).filter(line => !line.startsWith('caution'));
const commands = (plan: Json[], live: Json[]) =>
  run(plan, live).findings[0].behindGuard?.allow.map(({ code }) => code);

describe('a guarded database', () => {
  it('is blocked, and its finding tells what is behind the guard and how to get there', () => {
    const [finding] = run(deleting(pg()), [...GUARD, ...DATABASE]).findings;
    const code =
      'kubectl -n shop annotate cluster.postgresql.cnpg.io/pg --overwrite database-safety/allow-delete=pg';
    expect(finding).toMatchObject({
      verdict: 'destructive',
      outcome: 'blocked',
      behindGuard: { outcome: 'lost', allow: [{ code }] },
      headline: 'Once the deletion guard allows it, applying this plan destroys `pg` and its data.',
      survives: expect.stringMatching(/stays for now\. Without the guard: Its volume is deleted/),
    });
    expect(finding.remedy.steps.at(-1)?.code).toBe(code);
  });

  it('quotes the command for the shell', () => {
    const odd = withMetadata(pg(), { name: "a'; b" });
    expect(commands(deleting(odd), [...GUARD, odd])?.[0]).toContain(
      `--overwrite 'database-safety/allow-delete=a'\\''; b'`,
    );
  });

  it('still says on a quiet day what would survive', () => {
    const [bare] = observe(backedUpPg(), ...DISK).databases;
    const [guarded] = observe(backedUpPg(), ...DISK, ...GUARD).databases;
    expect(bare.ifDeleted).toBe('recoverable');
    expect(guarded).toEqual({
      ...bare,
      ifDeleted: 'blocked',
      survives: `The deletion guard refuses to delete it. Without the guard: ${bare.survives}`,
      behindGuard: { outcome: 'recoverable', survives: bare.survives },
    });
    expect(guarded.lastBackup).toBe(LAST_NIGHT);
  });

  it('is blocked through a recorded dump, and with the defaults that a server adds', () => {
    const stored = withSpec(BINDING, { matchResources: null });
    const { status, objects } = cluster([POLICY, stored, SHOP, ...DATABASE]);
    const clusters = [{ status, objects: readDump(writeRecordedDump(status, objects)).objects }];
    expect(summarize(run(deleting(pg()), undefined, { clusters }))).toEqual(BLOCKED);
  });

  it.each([
    ['there is no policy', [BINDING, SHOP]],
    ['there is no binding', [POLICY, SHOP]],
    ['it only warns', [POLICY, WARNING, SHOP]],
    ['the namespace has no label', [POLICY, BINDING, namespace()]],
    ['the namespace is not seen', [POLICY, BINDING]],
    ['the policy is edited', [withSpec(POLICY, { failurePolicy: 'Ignore' }), BINDING, SHOP]],
    ['the policy is another', [{ ...POLICY, spec: { validations: [] } }, BINDING, SHOP]],
    ['the binding binds another', [POLICY, withSpec(BINDING, { policyName: 'other' }), SHOP]],
    [
      'the binding is narrowed',
      [
        POLICY,
        withSpec(BINDING, { matchResources: { objectSelector: { matchLabels: { a: 'b' } } } }),
        SHOP,
      ],
    ],
    ['the binding is being deleted', [POLICY, withMetadata(BINDING, TERMINATING), SHOP]],
  ])('is not blocked where %s', (_, guard) => {
    expect(gating(deleting(pg()), [...guard, ...DATABASE])).toEqual(LOST);
    expect(ifDeleted(...DATABASE, ...guard)).toBe('lost');
  });

  it('is allowed to go only by its own name', () => {
    expect(gating(deleting(pg()), [...GUARD, allowed(pg()), ...DISK])).toEqual(LOST);
    expect(gating(deleting(pg()), [...GUARD, allowed(pg(), 'true'), ...DISK])).toEqual(BLOCKED);
  });

  it.each([
    {
      gaps: [{ kind: 'ValidatingAdmissionPolicy.admissionregistration.k8s.io', problem: 'Stale.' }],
    },
    { coverage: { forbidden: ['validatingadmissionpolicybindings.admissionregistration.k8s.io'] } },
  ])('is neither blocked nor unknown with %j', status => {
    const clusters = [cluster([...GUARD, ...DATABASE], status)];
    expect(summarize(run(deleting(pg()), undefined, { clusters }))).toEqual(LOST);
    expect(run(deleting(claim('files')), undefined, { clusters }).verdict).toBe('caution');
  });

  it('is not blocked while a namesake in another cluster is unguarded', () => {
    const clusters = [cluster([...GUARD, ...DATABASE]), cluster(DATABASE, { name: 'staging' })];
    expect(summarize(run(deleting(pg()), undefined, { clusters }))).toEqual(LOST);
  });

  it('is not blocked where the cluster does not have it', () => {
    expect(run(deleting(pg()), GUARD).findings[0].behindGuard).toBeUndefined();
  });

  it('stays kept, with the command that its object needs', () => {
    const retained = ack({ [ACK_POLICY]: 'retain' });
    const [finding] = run(deleting(retained), [...GUARD, retained]).findings;
    expect(finding).toMatchObject({ verdict: 'caution', outcome: 'kept' });
    expect(finding.remedy.steps.at(-1)?.code).toContain('allow-delete=pay');
  });

  it('needs the label itself where it is cluster-scoped', () => {
    expect(ifDeleted(managed(), ...GUARD)).toBe('lost');
    expect(ifDeleted(withMetadata(managed(), GUARDED), ...GUARD)).toBe('blocked');
  });
});

describe('the roads to a guarded database', () => {
  const live = [...GUARD, ...DATABASE, CRD];
  const released = (one: Json) => annotated(one, HELM_ANNOTATIONS);

  it.each([
    ['its claim', deleting(DISK[0]), 'persistentvolumeclaim/pg-1'],
    ['its namespace', deleting(SHOP), 'namespace/shop'],
    ['its CRD', deleting(CRD), 'io/clusters.postgresql.cnpg.io'],
  ])('include %s, which alone must be allowed', (_, plan, target) => {
    expect(gating(plan, live)).toEqual(BLOCKED);
    expect(commands(plan, live)).toEqual([expect.stringContaining(`${target} --overwrite`)]);
  });

  it('include a release, and a pending prune', () => {
    expect(gating([RELEASE], [...GUARD, released(pg()), ...DISK])).toEqual(BLOCKED);
    expect(gating(undefined, [...live, application({ requiresPruning: true })])).toEqual(BLOCKED);
  });

  it('must all be allowed where a plan takes several', () => {
    expect(commands(deleting(pg(), SHOP), live)).toHaveLength(2);
  });

  it('are closed at the CRD even outside a guarded namespace, unless another is open', () => {
    const open = [POLICY, BINDING, namespace(), ...DATABASE, CRD];
    expect(gating(deleting(CRD), open)).toEqual(BLOCKED);
    expect(gating(deleting(CRD, pg()), open)).toEqual(LOST);
  });

  it.each([
    ['namespace', SHOP, [POLICY, BINDING, allowed(SHOP), CRD]],
    ['CRD', CRD, [...GUARD, allowed(CRD)]],
  ])('are open through an allowed %s', (_, holder, rest) => {
    const objects = [...DATABASE, ...rest];
    expect(gating(deleting(holder), objects)).toEqual(LOST);
    expect(gating(deleting(pg(), holder), objects)).toEqual(LOST);
    expect(gating(deleting(pg()), objects)).toEqual(BLOCKED);
    expect(ifDeleted(...objects)).toBe('lost');
  });

  it('are open where the deletion is under way, but not where only its Application’s is', () => {
    const going = (one: Json) => withMetadata(one, TERMINATING);
    expect(gating(undefined, [...GUARD, going(pg()), ...DISK])).toEqual(LOST);
    expect(gating(undefined, [POLICY, BINDING, going(SHOP), ...DATABASE])).toEqual(LOST);
    expect(gating(undefined, [...GUARD, ...DATABASE, going(CRD)])).toEqual(LOST);
    expect(gating(undefined, [...live, going(application())])).toEqual(BLOCKED);
  });

  it('are open where the whole cluster goes', () => {
    const eks = destroy('aws_eks_cluster.main', { name: 'prod' });
    expect(gating([eks], live)).toEqual(LOST);
    expect(gating([eks, ...deleting(pg())], live)).toEqual(LOST);
  });

  it('are open where an update drops the data', () => {
    const plan = [updateObject(pgDatabase(), pgDatabase({ ensure: 'absent' }))];
    expect(gating(plan, [...live, pgDatabase()])).toEqual(['destructive lost reports']);
  });

  it.each([
    ['deletes the policy', destroyObject(POLICY, 'guard')],
    ['makes it warn', updateObject(BINDING, WARNING)],
    ['removes the label', updateObject(SHOP, namespace())],
    ['adds the annotation', updateObject(pg(), allowed(pg()))],
  ])('are open where the same plan %s', (_, change) => {
    expect(gating([RELEASE, change], [...GUARD, released(pg()), ...DISK])).toEqual(LOST);
  });

  it('are open where the same release holds the guard', () => {
    const report = run([RELEASE], [released(POLICY), BINDING, SHOP, released(pg()), ...DISK]);
    expect(summarize(report)).toEqual([...LOST, 'caution']);
    expect(report.databases[0].ifDeleted).toBe('lost');
  });
});

describe('a StatefulSet under the guard', () => {
  const volumes = (name: string) =>
    disk(`data-${name}-0`, 'Delete', { labels: {}, ...ownedBy('apps/v1', 'StatefulSet', name) });

  it('is refused where its claims go with it', () => {
    const set = statefulSet('store', 'postgres:16', DELETES_CLAIMS);
    const live = [...GUARD, set, ...volumes('store')];
    expect(gating(deleting(set), live)).toEqual(['destructive blocked data-store-0']);
    // Nothing on the claim tells the API server what it holds.
    expect(gating(deleting(live[4]), live)).toEqual(['destructive lost data-store-0']);
    expect(observe(...live).databases[0].ifDeleted).toBe('lost');
  });

  it('still loses its claims when it is scaled to zero', () => {
    const scaled = (replicas: number) =>
      statefulSet('mysql', 'mysql:8', {
        replicas,
        persistentVolumeClaimRetentionPolicy: { whenScaled: 'Delete' },
      });
    const live = [...GUARD, scaled(1), ...disk('data-mysql-0', 'Delete', { labels: {} })];
    expect(gating([updateObject(scaled(1), scaled(0))], live)).toEqual([
      'destructive lost data-mysql-0',
    ]);
    expect(observe(...live).databases[0].ifDeleted).toBe('blocked');
  });
});

describe('a decision on a guarded deletion', () => {
  const tainted = [
    replace('kubernetes_manifest.it', { manifest: pg() }, 'replace_because_tainted'),
  ];

  function stakes(plan: Json[], objects: Json[]) {
    const live = new LiveState(builtInRegistry);
    for (const one of cluster(objects).objects) live.put('prod', one);
    return finish(new Judge(live).plan(readPlan(jsonPlan(plan)), { source: 'plan' }, NOW).stakes());
  }

  it.each([
    ['lost', pg()],
    ['recoverable', backedUpPg()],
  ])('holds once the deletion is allowed, and the data %s', (_, database) => {
    for (const plan of [tainted, deleting(SHOP), deleting(DISK[0])]) {
      const guarded = stakes(plan, [...GUARD, database, ...DISK]);
      expect(Object.keys(guarded)).toHaveLength(1);
      const lifted = [POLICY, BINDING, ...[SHOP, database, ...DISK].map(one => allowed(one))];
      expect(stakes(plan, lifted)).toEqual(guarded);
    }
  });

  it('lapses when what is behind the guard changes', () => {
    expect(stakes(tainted, [...GUARD, pg(), ...DISK])).not.toEqual(
      stakes(tainted, [...GUARD, backedUpPg(), ...DISK]),
    );
  });
});
