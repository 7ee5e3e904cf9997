import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { Backend } from '../lab/Backend.ts';
import { CANARY, dumpsWithCanaries, plansWithCanaries, type Sample } from '../lab/canaries.ts';
import { eventually } from '../lab/eventually.ts';
import { execute } from '../lab/execute.ts';
import { guestIsPlatform, signInAsGuest } from '../lab/guest.ts';
import { Postgres } from '../lab/Postgres.ts';
import { everyRow, PLUGIN_DATABASE, sql } from '../lab/sql.ts';
import { useServers } from '../lab/useServers.ts';
import { root, scratchFolder } from '../lab/workspace.ts';

const folder = scratchFolder('canaries');

function written(samples: Sample[], prefix: string): (Sample & { name: string; file: string })[] {
  return samples.map((sample, index) => {
    const name = `${prefix}-${index}`;
    writeFileSync(join(folder, name), sample.content);
    return { ...sample, name, file: join(folder, name) };
  });
}

function assertClean(place: string, text: string): void {
  const at = text.search(new RegExp(CANARY, 'i'));
  assert.ok(at < 0, `${place} holds the secret: ${text.slice(Math.max(at - 200, 0), at + 50)}`);
}

describe('a secret in every plan and dump', () => {
  const [postgres, backend] = [new Postgres(), new Backend()];
  const plans = written(plansWithCanaries(), 'plan');
  const dumps = written(dumpsWithCanaries(), 'cluster');
  const broken = written(
    [
      `{"format_version":"1.2","resource_changes":[{"password":"${CANARY}`,
      `{"formatVersion":1,"parts":"${CANARY}"}`,
      `apiVersion: v1\npassword: [${CANARY}\n`,
      CANARY,
    ].map(content => ({ path: 'a broken file', content })),
    'broken',
  );
  const readable: string[] = [];

  useServers([postgres, backend], async () => {
    await postgres.start();
    const clusters = [...dumps, ...broken].map(({ name, file }) => ({ name, dump: file }));
    await backend.start({
      components: ['orders'],
      postgres,
      databaseSafety: { ...guestIsPlatform, clusters },
    });
  });

  async function answerTo(path: string, body?: string): Promise<{ ok: boolean; text: string }> {
    const response = await fetch(`${backend.url}/api/database-safety/v1${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { authorization: `Bearer ${backend.token}` },
      body,
    });
    const text = await response.text();
    assert.ok(response.status < 500, text);
    assertClean(`The answer to ${path}`, text);
    return { ok: response.ok, text };
  }

  it('is in no answer or error', async t => {
    await eventually(async () => {
      const query = `select key from facts where collection = 'cluster'`;
      const read = await sql(postgres, PLUGIN_DATABASE, query);
      assert.equal(read.length, dumps.length + broken.length);
    });
    for (const { path, content, file } of [...plans, ...broken]) {
      assert.ok(content.includes(CANARY), path);
      // Beside the dump that it was made against, where it has one.
      const dump = dumps.find(one => join(one.path, '..') === join(path, '..')) ?? dumps[0];
      const query = new URLSearchParams({ root: path, ref: 'pr-1', cluster: dump.name });
      if ((await answerTo(`/plans?${query}`, content)).ok) readable.push(file);
      await answerTo(`/check?${query}`, content);
    }
    t.diagnostic(`${readable.length} of ${plans.length} plans, and ${dumps.length} dumps`);
    assert.ok(readable.length > plans.length * 0.8);
    for (const path of ['/plans', '/databases.csv', '/entities/component/default/orders'])
      assert.ok((await answerTo(path)).ok);
  });

  it('is in nothing that search is given', async () => {
    // The collator builds its documents from these pages, and from nothing else.
    let cursor: string | undefined = '';
    while (cursor !== undefined) {
      const { text } = await answerTo(`/databases?${new URLSearchParams({ cursor })}`);
      assert.match(text, /"keywords"/);
      cursor = JSON.parse(text).nextCursor;
    }
  });

  it('is in no notification, table or log', async () => {
    const headers = await signInAsGuest(backend);
    await eventually(async () => {
      const response = await fetch(`${backend.url}/api/notifications/notifications`, { headers });
      assert.match(await response.text(), /Applying this plan/);
    });
    for (const [table, rows] of await everyRow(postgres)) assertClean(table, rows);
    assertClean('The log', backend.process?.log ?? CANARY);
  });

  it('is in nothing that the CLI prints', async () => {
    await execute(process.execPath, [join(root, 'packages/cli/build.mjs')], { cwd: root });
    function check(status: number, ...args: string[]): void {
      const cli = join(root, 'packages/cli/bin/database-safety');
      const result = spawnSync(process.execPath, [cli, 'check', ...args], { maxBuffer: 2 ** 28 });
      assertClean('The output', `${result.stdout}${result.stderr}`);
      assert.equal(result.status, status, String(result.stderr));
    }
    const live = dumps.flatMap(({ name, file }) => ['--live', `${name}=${file}`]);
    for (const format of ['text', 'json', 'markdown']) {
      check(1, ...readable, ...live, '--format', format);
      check(0, ...live, '--format', format, '--fail-on', 'never');
    }
    for (const { file } of broken) {
      check(2, file);
      check(2, '--live', file);
    }
  });
});
