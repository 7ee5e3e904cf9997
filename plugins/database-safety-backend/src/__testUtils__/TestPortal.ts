import {
  type BackendFeature,
  createBackendModule,
  createServiceFactory,
  type SchedulerServiceTaskFunction,
} from '@backstage/backend-plugin-api';
import {
  mockCredentials,
  mockServices,
  startTestBackend,
  type TestBackend,
} from '@backstage/backend-test-utils';
import type { Entity } from '@backstage/catalog-model';
import { catalogServiceRef } from '@backstage/plugin-catalog-node';
import { catalogServiceMock } from '@backstage/plugin-catalog-node/testUtils';
import {
  type NotificationSendOptions,
  notificationService,
} from '@backstage/plugin-notifications-node';
import type { JsonObject } from '@backstage/types';
import type { EntityReport, PlanReport } from '@database-safety/plugin-database-safety-common';
import { databaseSafetySourcesExtensionPoint } from '@database-safety/plugin-database-safety-node';
import knexFactory, { type Knex } from 'knex';
import request from 'supertest';
import { databaseSafetyPlugin } from '../plugin';
import { faultOf } from './conformance';

export interface PortalOptions {
  entities?: Entity[];
  /** The objects of each cluster. Change them, then call `runTasks`. */
  clusters?: Record<string, unknown[]>;
  config?: JsonObject;
  /** The groups of each user. */
  groups?: Record<string, string[]>;
  features?: BackendFeature[];
  /** Shared by replicas, and by a portal that restarts. */
  knex?: Knex;
}

export function memoryDatabase(): Knex {
  return knexFactory({ client: 'better-sqlite3', connection: ':memory:', useNullAsDefault: true });
}

const running: TestPortal[] = [];
/** Every answer of every test is held against openapi.yaml. */
const faults: string[] = [];

afterEach(async () => {
  await Promise.all(running.splice(0).map(portal => portal.stop()));
  jest.restoreAllMocks();
  if (faults.length) throw new Error(faults.splice(0).join('\n'));
});

/** Moves the clock that the plugin reads. */
export function travel(ms: number): void {
  const now = Date.now() + ms;
  const startedAt = performance.now();
  jest.spyOn(Date, 'now').mockImplementation(() => Math.round(now + performance.now() - startedAt));
}

/** The real plugin over HTTP, with a catalog in memory and scheduled tasks that run on demand. */
export class TestPortal {
  static async start(options: PortalOptions = {}): Promise<TestPortal> {
    const portal = new TestPortal(options);
    running.push(portal);
    await portal.boot();
    await portal.runTasks();
    return portal;
  }

  readonly knex: Knex;
  readonly catalog: ReturnType<typeof catalogServiceMock>;
  readonly notifications = { send: jest.fn(async (_: NotificationSendOptions) => {}) };
  private readonly tasks: SchedulerServiceTaskFunction[] = [];
  private backend?: TestBackend;

  private constructor(private readonly options: PortalOptions) {
    this.knex = options.knex ?? memoryDatabase();
    this.catalog = catalogServiceMock({ entities: options.entities ?? [] });
  }

  async runTasks(): Promise<void> {
    for (const task of this.tasks) await task(new AbortController().signal);
  }

  /** `as` is a user's name. Without it, the request comes from CI. */
  call(method: 'get' | 'post' | 'delete', path: string, as?: string): request.Test {
    const token = as
      ? mockCredentials.user.header(`user:default/${as}`)
      : mockCredentials.service.header();
    return request(this.backend!.server)
      [method](`/api/database-safety/v1${path}`)
      .set('authorization', token)
      .on('response', response => {
        const fault = faultOf(method, path, response);
        if (fault) faults.push(fault);
      });
  }

  async upload(body: string, query: Record<string, string> = {}): Promise<PlanReport> {
    const response = await this.call('post', '/plans')
      .query({ root: 'main', ref: 'pr-1', ...query })
      .send(body);
    if (response.status !== 201)
      throw new Error(`The upload got ${response.status}: ${response.text}`);
    return response.body;
  }

  async plan(id: string, as?: string): Promise<PlanReport> {
    return (await this.call('get', `/plans/${id}`, as).expect(200)).body;
  }

  async entity(ref: string, as?: string): Promise<EntityReport> {
    const [kind, name] = ref.includes(':') ? ref.split(':') : ['component', ref];
    return (await this.call('get', `/entities/${kind}/default/${name}`, as).expect(200)).body;
  }

  async stop(): Promise<void> {
    await this.backend?.stop();
    this.backend = undefined;
    if (!this.options.knex) await this.knex.destroy();
  }

  private async boot(): Promise<void> {
    const { clusters = {}, config = {}, features = [], groups = {} } = this.options;
    let reads = 0;
    // Each read is a little newer than the last, as an unchanged dump is not read again.
    const nextTime = (): Date => new Date(Date.now() - 1_000 + reads++);
    const dumps = createBackendModule({
      pluginId: 'database-safety',
      moduleId: 'test-dumps',
      register: env =>
        env.registerInit({
          deps: { sources: databaseSafetySourcesExtensionPoint },
          async init({ sources }) {
            for (const cluster of Object.keys(clusters)) {
              const read = async () => ({
                content: JSON.stringify(clusters[cluster]),
                observedAt: nextTime(),
              });
              sources.addDumpSource({ cluster, read });
            }
          },
        }),
    });
    this.backend = await startTestBackend({
      features: [
        databaseSafetyPlugin,
        dumps,
        mockServices.rootConfig.factory({ data: { databaseSafety: config } }),
        mockServices.database.factory({ knex: this.knex }),
        mockServices.scheduler.mock({ scheduleTask: async ({ fn }) => void this.tasks.push(fn) })
          .factory,
        mockServices.rootLogger.factory({ level: 'none' }),
        createServiceFactory({ service: catalogServiceRef, deps: {}, factory: () => this.catalog }),
        createServiceFactory({
          service: notificationService,
          deps: {},
          factory: () => this.notifications,
        }),
        mockServices.userInfo.mock({
          async getUserInfo({ principal }) {
            const { userEntityRef } = principal as { userEntityRef: string };
            const memberships = groups[userEntityRef.split('/')[1]] ?? [];
            return {
              userEntityRef,
              ownershipEntityRefs: memberships.map(group => `group:default/${group}`),
            };
          },
        }).factory,
        ...features,
      ],
    });
  }
}
