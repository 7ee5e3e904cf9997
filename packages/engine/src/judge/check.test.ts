import { DB, destroy, destroyObject, rds, unchanged, update } from '../__testUtils__/changes';
import { ack, backedUpPg, pg, storageClass } from '../__testUtils__/objects';
import { cluster, run, summarize } from '../__testUtils__/run';
import type { Report } from '../report';
import type { Rule } from '../rules/Rule';
import type { Json } from '../support/json';

function inTwoClusters(staging: Json[], production: Json[]): Report {
  const clusters = [cluster(staging, { name: 'staging' }), cluster(production)];
  return run([destroyObject(pg())], undefined, { clusters });
}

describe('check', () => {
  it('judges a custom type', () => {
    const databaseTypes = [
      { type: 'acme_store', nameAttribute: 'title', protectionAttribute: 'locked' },
    ];
    const judge = (locked: boolean): string[] =>
      summarize(
        run([destroy('acme_store.it', { title: 'notes', locked })], undefined, { databaseTypes }),
      );
    expect([judge(false), judge(true)]).toEqual([
      ['destructive lost notes'],
      ['destructive blocked notes'],
    ]);
  });

  it('turns a rule off, unless it is essential or unknown', () => {
    const changes = [update(DB, rds(), { instance_class: 'db.m6g.large' })];
    expect(run(changes, undefined, { disabledRules: ['restart'] }).verdict).toBe('safe');
    expect(() => run(changes, undefined, { disabledRules: ['database-deleted'] })).toThrow(
      'cannot be turned off',
    );
    expect(() => run(changes, undefined, { disabledRules: ['restarts'] })).toThrow(
      'There is no rule',
    );
  });

  it('applies an extra rule, under an id of its own', () => {
    const rule: Rule = {
      id: 'freeze',
      title: 'Freeze',
      description: 'Any change.',
      change: () => ({
        verdict: 'caution',
        headline: 'Frozen.',
        remedy: { summary: 'Wait.', steps: [] },
      }),
    };
    expect(summarize(run([update(DB, rds(), {})], undefined, { extraRules: [rule] }))).toEqual([
      'caution orders',
    ]);
    expect(() => run([], undefined, { extraRules: [{ ...rule, id: 'restart' }] })).toThrow(
      'already a rule',
    );
  });

  it('takes the worst of namesakes, and says so', () => {
    expect(inTwoClusters([backedUpPg()], [pg(), storageClass()]).findings).toMatchObject([
      {
        outcome: 'lost',
        database: expect.stringMatching(/^prod/),
        candidates: [expect.stringMatching(/^staging/)],
        message: expect.stringContaining('worst case'),
      },
    ]);
  });

  it('does not let a replica stand in for its namesake', () => {
    const replica = pg({ replica: { enabled: true, source: 'origin' } });
    expect(inTwoClusters([replica], [backedUpPg()]).verdict).toBe('destructive');
  });

  it('lists a database once if a plan and a cluster both have it', () => {
    const live = { ...ack(), status: { ackResourceMetadata: { arn: rds().arn } } };
    expect(run([destroy(DB, rds())], [live]).databases).toHaveLength(1);
  });

  it('does not let a risk gate', () => {
    expect(run([], [pg()])).toMatchObject({ verdict: 'safe', risks: [{ rule: 'no-backup' }] });
  });

  it('judges thousands of databases, each with its own group, key and vault', () => {
    const changes = Array.from({ length: 3000 }, (_, n) => [
      unchanged(
        `${DB}[${n}]`,
        rds({ identifier: `db${n}`, parameter_group_name: `g${n}`, kms_key_id: `k${n}` }),
      ),
      destroy(`aws_db_instance.old[${n}]`, rds({ identifier: `old${n}` })),
      destroy(`aws_db_parameter_group.it[${n}]`, { name: `g${n}` }),
      destroy(`aws_kms_key.it[${n}]`, { id: `k${n}` }),
      destroy(`aws_backup_vault.it[${n}]`, { name: `v${n}` }),
    ]);
    expect(run(changes.flat()).findings).toHaveLength(12_000);
  });
});
