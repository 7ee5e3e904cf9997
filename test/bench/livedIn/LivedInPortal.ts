import { randomUUID } from 'node:crypto';
import { renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type {
  DatabasePage,
  EntityReport,
  PlanReport,
} from '@database-safety/plugin-database-safety-common';
import { firstAnswer, spawnBackend } from '../../lab/backendProcess.ts';
import type { Daemon } from '../../lab/Daemon.ts';
import { eventually } from '../../lab/eventually.ts';
import { Postgres } from '../../lab/Postgres.ts';
import { freePort } from '../../lab/ports.ts';
import { scratchFolder } from '../../lab/workspace.ts';
import { Caller } from '../estate/Caller.ts';
import { Gauge } from '../estate/Gauge.ts';
import { dumpOf } from './dumps.ts';
import { pendingPlan } from './plans.ts';
import { catalogOf, CLUSTERS, PER_ROOT, serviceName, type Shape, times } from './shape.ts';

const API = '/api/database-safety/v1';
const UPLOADS_AT_ONCE = 4;
export const PATIENCE = { intervalMs: 500, timeoutMs: 600_000 };

/** Our plugin on its own PostgreSQL, with dumps for clusters. Requests come from a service. */
export class LivedInPortal {
  readonly shape: Shape;
  readonly gauge = new Gauge();
  /** The pending plans of each root. */
  readonly plans: PlanReport[][] = [];
  /** What a start costs with nothing stored, most of it Backstage's own and compiling from source. */
  emptyStartCpu = 0;
  private readonly folder = scratchFolder('lived-in');
  private readonly postgres = new Postgres();
  private readonly token = randomUUID();
  private caller?: Caller;
  private backend?: Daemon;

  constructor(shape: Shape) {
    this.shape = shape;
  }

  /** The first cluster is left empty, so that its dump can be watched arriving. */
  async start(): Promise<void> {
    await this.postgres.start();
    writeFileSync(this.file('catalog'), JSON.stringify(catalogOf(this.shape)));
    writeFileSync(this.file('config'), JSON.stringify(this.config()));
    await this.restart();
    this.emptyStartCpu = await this.gauge.read('start-cpu');
    for (const name of [...CLUSTERS, 'dev'])
      this.writeDump(name, dumpOf(this.shape, name === CLUSTERS[0] ? 'dev' : name));
    await eventually(async () => {
      const { sources } = await this.get<DatabasePage>('/databases?limit=1');
      if (!sources.every(({ observedAt }) => observedAt)) throw new Error('Not all is read.');
    }, PATIENCE);
  }

  async uploadPlans(): Promise<void> {
    const roots = times(this.shape.roots, root => root).values();
    await Promise.all(
      times(UPLOADS_AT_ONCE, async () => {
        for (const root of roots) {
          this.plans[root] = [];
          for (let number = 0; number < PER_ROOT; number++)
            this.plans[root].push(await this.uploadPending(root, number));
        }
      }),
    );
  }

  async restart(): Promise<void> {
    await this.stopBackend();
    const url = `http://127.0.0.1:${await freePort()}`;
    this.caller = new Caller(url);
    this.backend = spawnBackend(
      url,
      ['--config', this.file('config')],
      { ...(await this.gauge.environment()), CATALOG_FILE: this.file('catalog') },
      join(import.meta.dirname, 'backend.cjs'),
    );
    await firstAnswer(this.backend, `${url}/.backstage/health/v1/readiness`);
  }

  async stop(): Promise<void> {
    await this.stopBackend();
    await this.postgres.stop();
  }

  writeDump(cluster: string, text: string, madeAt = new Date()): void {
    const draft = this.file('draft');
    writeFileSync(draft, text);
    utimesSync(draft, madeAt, madeAt);
    renameSync(draft, this.file(cluster));
  }

  get<T>(path: string): Promise<T> {
    return (this.caller as Caller).json(API + path, this.token);
  }

  text(path: string, body?: string): Promise<string> {
    const content = body === undefined ? undefined : Buffer.from(body);
    return (this.caller as Caller).text(API + path, this.token, content);
  }

  report(root: number): Promise<EntityReport> {
    return this.get(`/entities/component/default/${serviceName(root)}`);
  }

  gate({ root, ref, digest }: PlanReport): Promise<unknown> {
    return this.get(`/gate?${new URLSearchParams({ root, ref, digest })}`);
  }

  async uploadPending(root: number, number: number, ref = `pr-${number}`): Promise<PlanReport> {
    const query = { root: serviceName(root), ref, plannedAt: new Date().toISOString() };
    return JSON.parse(
      await this.text(`/plans?${new URLSearchParams(query)}`, pendingPlan(root, number)),
    );
  }

  private async stopBackend(): Promise<void> {
    this.caller?.close();
    // A scheduled task that is killed stays locked until it times out.
    await this.backend?.stop();
  }

  private file(name: string): string {
    return join(this.folder, `${name}.json`);
  }

  private config(): object {
    const access = { type: 'static', options: { token: this.token, subject: 'lab' } };
    return {
      backend: {
        database: { client: 'pg', connection: this.postgres.connection },
        auth: { externalAccess: [access] },
      },
      databaseSafety: {
        clusters: [...CLUSTERS, 'dev'].map(name => ({
          name,
          dump: this.file(name),
          staleAfter: { days: 1 },
        })),
        limits: { pendingPlans: 5_000 },
      },
    };
  }
}
