import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type {
  EntityReport,
  MatchedDatabase,
  PlanReport,
} from '@database-safety/plugin-database-safety-common';
import { type BackendOptions, backendConfig, catalogFile } from './backendConfig.ts';
import { firstAnswer, spawnBackend } from './backendProcess.ts';
import type { Daemon } from './Daemon.ts';
import { freePort } from './ports.ts';
import { root, scratchFolder } from './workspace.ts';

export interface DatabasePage {
  items: MatchedDatabase[];
  totalCount: number;
  nextCursor?: string;
}

/** A real backend process with its own config, and a client for the plugin's API. */
export class Backend {
  url = '';
  process?: Daemon;
  /** A service's token, good for every plugin. */
  readonly token = randomUUID();
  private readonly configFile = join(scratchFolder('backend'), 'app-config.yaml');

  /** Resolves once the catalog has every component. After a `stop`, it keeps its port. */
  async start(options: BackendOptions): Promise<void> {
    this.url ||= `http://127.0.0.1:${await freePort()}`;
    const config = backendConfig(
      options,
      this.token,
      catalogFile(options.components, options.owner),
    );
    writeFileSync(this.configFile, JSON.stringify(config));
    const base = options.withApp ? ['--config', join(root, 'app-config.yaml')] : [];
    this.process = spawnBackend(this.url, [...base, '--config', this.configFile]);
    await firstAnswer(this.process, `${this.url}/.backstage/health/v1/readiness`);
    for (const name of options.components) {
      const entity = `${this.url}/api/catalog/entities/by-name/component/default/${name}`;
      await firstAnswer(this.process, entity, { headers: this.headers });
    }
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    await this.process?.stop(signal);
  }

  report(component: string): Promise<EntityReport> {
    return this.call(`/entities/component/default/${component}`);
  }

  databases(query: Record<string, string> = {}): Promise<DatabasePage> {
    return this.call(`/databases?${new URLSearchParams(query)}`);
  }

  upload(plan: string, query: { root: string; ref: string; entity?: string }): Promise<PlanReport> {
    return this.call(`/plans?${new URLSearchParams(query)}`, { method: 'POST', body: plan });
  }

  plan(id: string): Promise<PlanReport> {
    return this.call(`/plans/${id}`);
  }

  /** Calls a path of the plugin's API. Throws unless the status is 2xx. */
  async call<T>(path: string, init: RequestInit = {}): Promise<T> {
    const response = await fetch(`${this.url}/api/database-safety/v1${path}`, {
      signal: AbortSignal.timeout(60_000),
      ...init,
      headers: { ...this.headers, ...init.headers },
    });
    if (response.ok) return response.json() as Promise<T>;
    throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  }

  private get headers(): Record<string, string> {
    return { authorization: `Bearer ${this.token}` };
  }
}
