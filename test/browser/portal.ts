import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';

const START_TIMEOUT_MS = 180_000;
const STOP_TIMEOUT_MS = 10_000;

export const root = join(import.meta.dirname, '../..');

export interface Portal {
  url: string;
  /** Resolves once the catalog has the entity, given as `kind/namespace/name`. */
  waitForEntity(path: string): Promise<void>;
  stop(): Promise<void>;
}

/** Starts the demo's backend on a free loopback port, where it also serves the built app. */
export async function startPortal(): Promise<Portal> {
  if (!existsSync(join(root, 'packages/app/dist/index.html'))) {
    throw new Error('The app is not built. Run `npm run build` first.');
  }
  const port = await freePort();
  const url = `http://localhost:${port}`;
  // Not `backstage-cli package start`, which restarts on edits and outlives a crashed server.
  const backend = spawn(
    process.execPath,
    ['--require', '@backstage/cli/config/nodeTransform.cjs', 'src/index.ts'],
    {
      cwd: join(root, 'packages/backend'),
      // Its own process group, so that whatever it starts ends with it.
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        ...process.env,
        NODE_ENV: 'development',
        APP_CONFIG_app_baseUrl: url,
        APP_CONFIG_backend_baseUrl: url,
        APP_CONFIG_backend_listen_host: '127.0.0.1',
        APP_CONFIG_backend_listen_port: String(port),
      },
    },
  );
  const log: string[] = [];
  for (const stream of [backend.stdout, backend.stderr]) {
    stream.setEncoding('utf8').on('data', chunk => log.push(chunk));
  }

  // A detached group would outlive a test run that crashes or is interrupted.
  const kill = (): void => signalGroup(backend, 'SIGKILL');
  const interrupt = (): void => process.exit(1);
  process.once('exit', kill).once('SIGINT', interrupt).once('SIGTERM', interrupt);

  const running = (): boolean => backend.exitCode === null && backend.signalCode === null;

  async function stop(): Promise<void> {
    if (running()) {
      signalGroup(backend, 'SIGTERM');
      await Promise.race([once(backend, 'close'), sleep(STOP_TIMEOUT_MS, null, { ref: false })]);
    }
    kill();
    process.off('exit', kill).off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }

  async function waitFor(path: string, init?: RequestInit): Promise<Response> {
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (running() && Date.now() < deadline) {
      const response = await fetch(url + path, init).catch(() => undefined);
      if (response?.ok) return response;
      await sleep(250);
    }
    await stop();
    throw new Error(
      `The portal never answered ${path}. Its log ends:\n${log.join('').slice(-4000)}`,
    );
  }

  async function waitForEntity(path: string): Promise<void> {
    const session = await (await waitFor('/api/auth/guest/refresh')).json();
    await waitFor(`/api/catalog/entities/by-name/${path}`, {
      headers: { authorization: `Bearer ${session.backstageIdentity.token}` },
    });
  }

  await waitFor('/.backstage/health/v1/readiness');
  await waitForEntity('user/development/guest');
  return { url, waitForEntity, stop };
}

/** Opens a page of the portal in a fresh browser profile, signed in as the guest. */
export async function signIn(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  await page.goto(url);
  await page.getByRole('button', { name: 'Enter' }).click();
  return page;
}

/** Signs in on the overview of one of the demo's components. */
export async function openComponent(
  browser: Browser,
  portal: Portal,
  name: string,
  options?: BrowserContextOptions,
): Promise<Page> {
  await portal.waitForEntity(`component/default/${name}`);
  return signIn(browser, `${portal.url}/catalog/default/component/${name}`, options);
}

export function safetyCard(page: Page): Locator {
  return page.getByRole('region', { name: 'Database safety' });
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(-pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
