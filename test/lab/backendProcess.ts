import { join } from 'node:path';
import { Daemon } from './Daemon.ts';
import { root } from './workspace.ts';

/** Runs `packages/backend` from source on a loopback port. `url` is what it calls itself. */
export function spawnBackend(
  url: string,
  args: string[] = [],
  env: NodeJS.ProcessEnv = {},
  entry = 'src/index.ts',
): Daemon {
  // Not `backstage-cli package start`, which restarts on edits and outlives a crashed server.
  return new Daemon(
    process.execPath,
    ['--require', '@backstage/cli/config/nodeTransform.cjs', entry, ...args],
    {
      cwd: join(root, 'packages/backend'),
      env: {
        ...process.env,
        ...env,
        NODE_ENV: 'development',
        APP_CONFIG_app_baseUrl: url,
        APP_CONFIG_backend_baseUrl: url,
        APP_CONFIG_backend_listen_host: '127.0.0.1',
        APP_CONFIG_backend_listen_port: new URL(url).port,
      },
    },
  );
}

/** Waits until the backend answers a URL with success. */
export function firstAnswer(backend: Daemon, url: string, init?: RequestInit): Promise<Response> {
  return backend.waitFor(url, async () => {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(30_000) });
    return response.ok && response;
  });
}
