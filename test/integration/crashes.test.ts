import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import type {
  GateAnswer,
  PlanQueue,
  PlanReport,
} from '@database-safety/plugin-database-safety-common';
import { Backend } from '../lab/Backend.ts';
import { eventually } from '../lab/eventually.ts';
import { guestIsPlatform, signInAsGuest } from '../lab/guest.ts';
import { Postgres } from '../lab/Postgres.ts';
import { PLUGIN_DATABASE, sql } from '../lab/sql.ts';
import { useServers } from '../lab/useServers.ts';

const CLIENTS = 4;
const MOST_ROUNDS = 2_000;

/** Each finds what a write that was torn apart would leave. */
const DAMAGE = {
  'a plan without its content': `select id from plans where id not in (select plan_id from plan_contents)`,
  'a plan without its history': `select id from plans where id not in
    (select body::json->>'planId' from history where body::json->>'action' = 'uploaded')`,
  'history without its plan': `select id from history where body::json->>'planId' not in (select id from plans)`,
  'a key without exactly one pending plan': `select key_hash from plans group by key_hash
    having count(*) filter (where state = 'pending') <> 1`,
};

function deletionOf(name: string): string {
  const change = { actions: ['delete'], before: { identifier: name, skip_final_snapshot: true } };
  return JSON.stringify({
    format_version: '1.2',
    resource_changes: [{ address: `aws_db_instance.${name}`, type: 'aws_db_instance', change }],
  });
}

describe('two replicas on PostgreSQL, in trouble', () => {
  const postgres = new Postgres();
  const replicas = [new Backend(), new Backend()];
  const options = { components: [], postgres, databaseSafety: guestIsPlatform };
  let guest: Record<string, string>;
  useServers([postgres, ...replicas], async () => {
    await postgres.start();
    for (const backend of replicas) await backend.start(options);
    guest = await signInAsGuest(replicas[1]);
  });

  const uploaded: PlanReport[] = [];
  const approved: PlanReport[] = [];
  /** Never sent for approval, so no fault may open their gate. */
  const undecided: PlanReport[] = [];
  let serial = 0;

  function gate(backend: Backend, { root, ref, digest }: PlanReport): Promise<GateAnswer> {
    return backend.call(`/gate?${new URLSearchParams({ root, ref, digest })}`);
  }

  /** A plan, the re-plan that supersedes it, and most times an approval. */
  async function review(backend: Backend): Promise<void> {
    const number = serial++;
    const key = { root: `root-${number}`, ref: 'pr-1' };
    uploaded.push(await backend.upload(deletionOf(`draft${number}`), key));
    const plan = await backend.upload(deletionOf(`db${number}`), key);
    uploaded.push(plan);
    if (number % 4 === 0) {
      undecided.push(plan);
      return;
    }
    const body = JSON.stringify({
      decision: 'approve',
      reason: 'Fine.',
      fingerprint: plan.fingerprint,
    });
    await backend.call(`/plans/${plan.id}/decisions`, { method: 'POST', headers: guest, body });
    approved.push(plan);
  }

  /** Runs `trouble` while clients keep sending. It can wait for them to get through again. */
  async function underLoad(
    backends: Backend[],
    trouble: (progress: () => Promise<void>) => Promise<void>,
  ): Promise<void> {
    let isOver = false;
    const done = backends.map(() => 0);
    const clients = Array.from({ length: CLIENTS }, async (_, client) => {
      const index = client % backends.length;
      for (let round = 0; round < MOST_ROUNDS && !isOver; round++) {
        await review(backends[index]).then(
          () => done[index]++,
          () => sleep(100),
        );
      }
    });
    async function progress(): Promise<void> {
      done.fill(0);
      await eventually(() => assert.ok(done.every(count => count >= 2 * CLIENTS)));
    }
    try {
      await trouble(progress);
    } finally {
      isOver = true;
      await Promise.all(clients);
    }
  }

  async function assertNothingLost(backend: Backend): Promise<void> {
    for (const { id, digest, fingerprint } of uploaded) {
      const stored = await backend.plan(id);
      assert.deepEqual([stored.digest, stored.fingerprint], [digest, fingerprint]);
    }
    for (const plan of approved) assert.equal((await gate(backend, plan)).status, 'approved');
    for (const plan of undecided) assert.equal((await gate(backend, plan)).allowed, false);
    for (const [damage, query] of Object.entries(DAMAGE))
      assert.deepEqual(await sql(postgres, PLUGIN_DATABASE, query), [], damage);
  }

  it('leave exactly one of racing uploads pending, and open the gate for no other', async () => {
    const key = { root: 'race', ref: 'pr-1' };
    const plans = await Promise.all(
      Array.from({ length: 16 }, (_, index) =>
        replicas[index % 2].upload(deletionOf(`race${index}`), key),
      ),
    );
    for (const backend of replicas) {
      const { items } = await backend.call<PlanQueue>('/plans?root=race');
      assert.equal(items.length, 1);
      for (const plan of plans) {
        const { planId } = await gate(backend, plan);
        assert.equal(planId, plan.id === items[0].id ? plan.id : undefined);
      }
    }
    await assertNothingLost(replicas[0]);
  });

  it('lose nothing that was acknowledged when one is killed', async () => {
    const [victim] = replicas;
    await underLoad([victim], async progress => {
      await progress();
      await victim.stop('SIGKILL');
    });
    await victim.start(options);
    await assertNothingLost(victim);
  });

  it('lose nothing when PostgreSQL crashes, keep the gate shut, and recover', async t => {
    await underLoad(replicas, async progress => {
      await progress();
      await postgres.stop({ crash: true });
      // An approval may have been revoked on another replica, so memory is no ground to pass.
      for (const backend of replicas)
        await assert.rejects(gate(backend, approved[0]), /answered 5/);
      await postgres.start();
      await progress();
    });
    for (const backend of replicas) await assertNothingLost(backend);
    t.diagnostic(`${uploaded.length} plans and ${approved.length} approvals were acknowledged`);
  });
});
