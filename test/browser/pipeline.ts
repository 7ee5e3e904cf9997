import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Portal, root } from './portal.ts';

export const SECRET = 'correct-horse-battery-staple';

/** The recorded deletion of an RDS instance, moved to a service that the guest's group owns. */
export async function deletionOf(database: string, settings: object = {}): Promise<string> {
  const recording = await readFile(join(root, 'examples/plans/accounts.json'), 'utf8');
  const plan = JSON.parse(
    recording.replaceAll('accounts-prod', database).replaceAll('accounts', 'storefront'),
  );
  const resource = plan.resource_changes.find(
    ({ address }: { address: string }) => address === 'aws_db_instance.main',
  );
  Object.assign(resource.change.before, { password: SECRET }, settings);
  return JSON.stringify({
    ...plan,
    timestamp: new Date().toISOString(),
    variables: { token: { value: SECRET } },
    resource_changes: [resource],
  });
}

/** The recorded update of a config map. */
export async function harmless(): Promise<string> {
  const plan = JSON.parse(await readFile(join(root, 'examples/plans/catalog-api.json'), 'utf8'));
  return JSON.stringify({ ...plan, prior_state: undefined, timestamp: new Date().toISOString() });
}

/** Runs the built CLI as a CI job would, and expects an exit code. */
export async function expectCliExit(portal: Portal, code: number, args: string[]): Promise<void> {
  const result = await new Promise<{ code: unknown; output: string }>(resolve => {
    execFile(
      process.execPath,
      [join(root, 'packages/cli/bin/database-safety'), ...args, '--portal', portal.url],
      // Without the variables of a surrounding CI job, which would change the plan's key.
      { env: { DATABASE_SAFETY_TOKEN: 'demo-ci-token' } },
      (error, stdout, stderr) => resolve({ code: error ? error.code : 0, output: stdout + stderr }),
    );
  });
  assert.equal(result.code, code, result.output);
}

/** Uploads a plan of `storefront` by a known author, and gives its id. */
export async function upload(
  portal: Portal,
  plan: string,
  fields: Record<string, string>,
): Promise<string> {
  const query = new URLSearchParams({
    author: 'deploy-bot',
    entity: 'component:default/storefront',
    ...fields,
  });
  const response = await fetch(`${portal.url}/api/database-safety/v1/plans?${query}`, {
    method: 'POST',
    headers: { authorization: 'Bearer demo-ci-token' },
    body: plan,
  });
  assert.equal(response.status, 201);
  return (await response.json()).id;
}
