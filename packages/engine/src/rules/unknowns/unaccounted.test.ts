import { DB, destroy, rds } from '../../__testUtils__/changes';
import { jsonPlan, NOW, run } from '../../__testUtils__/run';
import { builtInRegistry } from '../../builtIn';
import { JoinedPlan } from '../../join/JoinedPlan';
import { accountFor } from '../../judge/account';
import { LiveState } from '../../kubernetes/LiveState';
import { Reads } from '../../kubernetes/Reads';
import { readPlan } from '../../read/readPlan';
import { finish } from '../../support/steps';

describe('unaccounted', () => {
  const queue = destroy('aws_sqs_queue.jobs', { name: 'jobs' });

  it('stops a deletion that no rule speaks for', () => {
    const deletion = readPlan(jsonPlan([destroy(DB, rds())]));
    const live = new LiveState(builtInRegistry);
    const plan = finish(
      JoinedPlan.of(deletion, {
        origin: { source: 'plan', scope: 'root:' },
        registry: builtInRegistry,
        clusters: [],
        clustersAside: [],
        noCluster: live.view('', NOW, new Reads()),
        managerOf: () => undefined,
      }),
    );
    expect(accountFor(plan.changes[0], plan, []).raised).toMatchObject([
      { rule: { id: 'unaccounted' }, draft: { verdict: 'unknown' } },
    ]);
  });

  it('counts the deletions that were passed over, each with its reason', () => {
    const report = run([
      queue,
      destroy('aws_s3_bucket.logos', { bucket: 'logos' }),
      destroy(DB, rds()),
    ]);
    expect(report.unrelatedCount).toBe(2);
    expect(report.changes.map(change => change.unrelated)).toEqual([
      expect.any(String),
      'No known database backs up to it.',
      undefined,
    ]);
  });

  it('gives the same reasons beside a custom rule', () => {
    const extraRules = [{ id: 'own', title: 'Own', description: '', change: () => undefined }];
    expect(run([queue], undefined, { extraRules }).changes).toEqual(run([queue]).changes);
  });

  it('lets a rule that is turned off account for its changes', () => {
    const snapshot = destroy('aws_db_snapshot.old', { db_snapshot_identifier: 'old' });
    expect(run([snapshot], undefined, { disabledRules: ['backup-removed'] }).verdict).toBe('safe');
  });
});
