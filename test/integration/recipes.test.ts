import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import type { PlanQueue } from '@database-safety/plugin-database-safety-common';
import type { RefReview } from '@database-safety/plugin-database-safety-common/internal';
// eslint-disable-next-line @backstage/no-relative-monorepo-imports
import { FakeHost } from '../../packages/cli/src/__testUtils__/FakeHost.ts';
import { Backend } from '../lab/Backend.ts';
import { cli } from '../lab/cli.ts';
import type { Outcome } from '../lab/execute.ts';
import { guestIsPlatform, signInAsGuest } from '../lab/guest.ts';
import { Pipeline, recipe } from '../lab/Pipeline.ts';
import { useServers } from '../lab/useServers.ts';
import { root, scratchFolder } from '../lab/workspace.ts';

const example = (name: string) =>
  JSON.parse(readFileSync(join(root, `examples/plans/${name}.json`), 'utf8'));

async function exits(code: number, job: Promise<Outcome>): Promise<Outcome> {
  const outcome = await job;
  assert.equal(outcome.code, code, outcome.stdout + outcome.stderr);
  return outcome;
}

describe('the recipes that apply after the merge', () => {
  const backend = new Backend();
  const [github, gitlab] = [new FakeHost('github'), new FakeHost('gitlab')];
  useServers([backend, github, gitlab], async () => {
    await Promise.all([github.start(), gitlab.start(), cli(['--version'])]);
    await backend.start({ components: ['orders'], databaseSafety: guestIsPlatform });
  });

  const plans = {
    'infra/orders': example('orders'),
    'infra/accounts': example('accounts'),
    'infra/a b; $(exit 9)': example('catalog-api'),
  };
  const pipeline = (host: FakeHost, env: Record<string, string>) =>
    new Pipeline(host.kind, plans, {
      DATABASE_SAFETY_URL: backend.url,
      DATABASE_SAFETY_TOKEN: backend.token,
      ...env,
    });
  const reviewOf = (number: number) =>
    backend.call<RefReview>(`/reviews?repo=acme/infra&ref=pr-${number}`);
  const pending = async () => (await backend.call<PlanQueue>('/plans')).items.map(({ ref }) => ref);

  async function approve(number: number): Promise<void> {
    const awaiting = (await reviewOf(number)).plans.items.filter(
      ({ review }) => review.status === 'awaiting',
    );
    assert.equal(awaiting.length, 2);
    const response = await fetch(`${backend.url}/api/database-safety/v1/reviews/decisions`, {
      method: 'POST',
      headers: { ...(await signInAsGuest(backend)), 'content-type': 'application/json' },
      body: JSON.stringify({
        decision: 'approve',
        reason: 'Both are dumped.',
        plans: awaiting.map(({ id, fingerprint }) => ({ id, fingerprint })),
      }),
    });
    assert.equal(response.status, 204, await response.text());
  }

  function assertComment(host: FakeHost, number: number, pattern: RegExp): void {
    const comments = host.comments.filter(({ pull }) => pull === number);
    assert.equal(comments.length, 1);
    assert.match(comments[0].body, pattern);
  }

  async function passQueue(number: number): Promise<void> {
    const event = join(scratchFolder('event'), 'event.json');
    const head_ref = `refs/heads/gh-readonly-queue/main/pr-${number}-0a1`;
    writeFileSync(event, JSON.stringify({ merge_group: { head_ref } }));
    const queued = pipeline(github, { ...github.job('q1'), GITHUB_EVENT_PATH: event });
    await exits(0, queued.run('plan'));
    await exits(0, queued.run('gate'));
    assertComment(github, number, /Planned in the merge queue\. It is approved/);
  }

  for (const [host, number] of [
    [github, 12],
    [gitlab, 13],
  ] as const) {
    it(`take three roots on ${host.kind} through one approval, the merge and the apply`, async () => {
      host.pulls.push({ number, author: 'ana', commits: ['c1'] });
      const pull = pipeline(host, host.job('c1', number));
      await exits(1, pull.run('gate'));
      await exits(0, pull.run('plan'));
      await exits(1, pull.run('gate'));
      assertComment(host, number, /DESTRUCTIVE, waiting for approval/);
      assert.ok(host.comments[0].body.includes((await reviewOf(number)).reviewUrl));
      await approve(number);
      await exits(0, pull.run('gate'));
      assertComment(host, number, /DESTRUCTIVE, approved/);
      if (host === github) await passQueue(number);

      host.pulls[0].merged = { by: 'squash', as: `m${number}` };
      await exits(0, pull.run('close', { MERGED: 'true', NUMBER: String(number) }));
      const main = pipeline(host, host.job(`m${number}`));
      await exits(0, main.run('plan'));
      assertComment(host, number, /Merged\. It is approved/);
      const { stdout } = await exits(0, main.run('apply'));
      assert.equal(stdout.match(/^terraform applied/gm)?.length, 3);
      assertComment(host, number, /DESTRUCTIVE, applied/);
      assert.deepEqual(
        (await reviewOf(number)).plans.items.map(plan => [plan.ref, plan.state, plan.author]),
        Array(3).fill(['main', 'applied', 'ana']),
      );
      assert.deepEqual(await pending(), []);
    });

    it(`apply nothing on ${host.kind} that was merged unapproved`, async () => {
      const other = number + 10;
      host.pulls.push({
        number: other,
        author: 'ana',
        commits: ['c2'],
        merged: { by: 'merge', as: `m${other}` },
      });
      const main = pipeline(host, host.job(`m${other}`));
      await exits(0, main.run('plan'));
      assert.doesNotMatch((await exits(1, main.run('apply'))).stdout, /^terraform applied/m);
      assertComment(host, other, /waiting for approval/);
      await exits(
        0,
        cli(['end', '--state', 'closed'], {
          DATABASE_SAFETY_URL: backend.url,
          DATABASE_SAFETY_TOKEN: backend.token,
          ...host.job('m'),
        }),
      );
    });
  }

  it('close an abandoned pull request, whose plans are pending again once it reopens', async () => {
    github.pulls.push({ number: 30, author: 'ana', commits: ['c3'] });
    const pull = pipeline(github, github.job('c3', 30));
    await exits(0, pull.run('plan'));
    await exits(0, pull.run('close', { MERGED: 'false', NUMBER: '30' }));
    assert.deepEqual(await pending(), []);
    await exits(0, pull.run('plan'));
    assert.deepEqual(await pending(), Array(3).fill('pr-30'));
  });

  it('let a blocked apply fail a GitLab pipeline, and `close` hold up none', () => {
    const { apply, close } = recipe<Record<string, { allow_failure: boolean }>>('.gitlab-ci.yml');
    assert.deepEqual([apply.allow_failure, close.allow_failure], [false, true]);
  });
});
