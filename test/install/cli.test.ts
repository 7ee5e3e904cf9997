import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { attempt } from '../lab/execute.ts';
import { program } from '../lab/programs.ts';
import { root, scratchFolder } from '../lab/workspace.ts';
import { blocksUnder } from './installPage.ts';
import { bashArguments, timeout, userEnvironment } from './shell.ts';

const env = {
  ...userEnvironment(dirname(program('node20', 'node'))),
  GIT_URL: pathToFileURL(root).href,
};

for (const heading of ['From its tarball', 'From git']) {
  test(`${heading}, the CLI installs alone and runs on Node 20`, async () => {
    const cwd = scratchFolder('cli');
    writeFileSync(join(cwd, 'package.json'), '{}');
    const run = (script: string) => attempt('bash', bashArguments(script), { cwd, env, timeout });

    const [{ text }] = blocksUnder(heading);
    const { code, stdout, stderr } = await run(text);

    assert.match(stdout, /orders-pg.*tainted/s, stderr);
    assert.equal(code, 1);
    assert.match((await run('node --version')).stdout, /^v20\./);
    const installed = readdirSync(join(cwd, 'node_modules')).filter(name => name[0] !== '.');
    assert.equal(installed.length, 1);

    // The YAML reader is a file of its own in the bundle.
    const live = await run(
      'npx --no database-safety check --live "$CHECKOUT/examples/cluster.yaml" --fail-on never',
    );
    assert.equal(live.code, 0, live.stderr);
  });
}
