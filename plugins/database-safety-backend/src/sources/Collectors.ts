import type {
  LifecycleService,
  LoggerService,
  SchedulerService,
} from '@backstage/backend-plugin-api';
import { ClusterError, Connection } from '@database-safety/cluster-reader';
import type { Fleet } from '../fleet/Fleet';
import { Losses } from '../losses/Losses';
import type { Settings } from '../settings';
import type { ClusterRecord } from '../store/records';
import type { Store } from '../store/Store';
import { hashOf } from '../support/hash';
import { ageOf, HOUR, MINUTE, pause, SECOND } from '../support/time';
import { ClusterRun } from './ClusterRun';
import type { ClusterWriter } from './ClusterWriter';
import { ClusterWriters } from './ClusterWriters';
import { Departures } from './Departures';
import { DumpCollector } from './DumpCollector';
import type { DumpOrigin } from './dumps';
import type { KubernetesBackend } from './KubernetesBackend';
import { SilenceBackoff } from './SilenceBackoff';
import { TURN_MS } from './timing';

export interface CollectorsOptions {
  dumps: DumpOrigin[];
  fleet: Fleet;
  kubernetes: KubernetesBackend;
  lifecycle: LifecycleService;
  logger: LoggerService;
  scheduler: SchedulerService;
  settings: Settings;
  store: Store;
}

/** Stands for the clusters under `kubernetes:` until they have been listed. */
const UNLISTED = 'kubernetes (cluster list)';
const RELIST_MS = 30 * SECOND;
const RETRY_MS = 10 * SECOND;
/** A catalog that is still starting lists no clusters, so one that is missing is not dropped at once. */
const MISSING_GRACE_MS = HOUR;

function ownClusterNames(settings: Settings, dumps: DumpOrigin[]): string[] {
  return [
    ...dumps.map(({ cluster }) => cluster),
    ...settings.clusters.flatMap(({ name, kubeconfig }) => (kubeconfig ? name : [])),
  ];
}

/** The clusters that count as unread from start-up until a collector reports on them. */
export function expectedClusters(settings: Settings, dumps: DumpOrigin[]): ClusterRecord[] {
  return [...ownClusterNames(settings, dumps), ...(settings.readsCluster ? [UNLISTED] : [])].map(
    name => ({ name }),
  );
}

/** Runs a scheduler task for each cluster. The replica that gets the cluster's lease reads it. */
export class Collectors {
  private readonly scheduled = new Set<string>();
  private readonly connectors = new Map<string, () => Promise<Connection>>();
  private readonly backoff = new SilenceBackoff();
  /** The latest turn of this replica at each cluster. */
  private readonly turns = new Map<string, { end: AbortController; ended: Promise<void> }>();
  private readonly writers: ClusterWriters;
  private listedAt = 0;
  private isStopped = false;

  constructor(private readonly options: CollectorsOptions) {
    const { fleet, settings, store } = options;
    this.writers = new ClusterWriters(
      store,
      fleet,
      new Departures(store, fleet, new Losses(settings)),
    );
  }

  async start(): Promise<void> {
    const { dumps, lifecycle, scheduler, settings } = this.options;
    // While the database is still open, so that another replica need not wait for the leases.
    lifecycle.addShutdownHook(async () => {
      this.isStopped = true;
      await Promise.all([...this.turns.keys()].map(name => this.endTurn(name)));
    });
    const collector = new DumpCollector(this.writers);
    for (const source of dumps) {
      const { aliases, staleAfterMs } =
        settings.clusters.find(({ name }) => name === source.cluster) ?? {};
      await scheduler.scheduleTask({
        id: `dump-${hashOf(source.cluster).slice(0, 16)}`,
        frequency: { seconds: 30 },
        timeout: { minutes: 1 },
        fn: () => collector.collect(source, { name: source.cluster, aliases, staleAfterMs }),
      });
    }
    for (const { name, kubeconfig, context } of settings.clusters) {
      if (kubeconfig) await this.read(name, () => Connection.fromKubeconfig(kubeconfig, context));
    }
    // Local, as every replica must know every cluster to be able to take it over.
    await scheduler.scheduleTask({
      id: 'cluster-list',
      scope: 'local',
      frequency: { seconds: 2 },
      timeout: { minutes: 1 },
      fn: () => this.refreshList(),
    });
  }

  private async refreshList(): Promise<void> {
    const { dumps, fleet, kubernetes, settings, store } = this.options;
    if (Date.now() - this.listedAt < RELIST_MS) return;
    const { clusters } = await fleet.stored();
    const own = ownClusterNames(settings, dumps);
    const isUnlisted = clusters.some(({ name }) => name === UNLISTED);
    let listed;
    try {
      listed = settings.readsCluster ? await kubernetes.listClusters() : [];
    } catch (error) {
      const problem = `The Kubernetes backend does not list its clusters. ${ClusterError.from(error).message}`;
      if (isUnlisted) await this.writers.amend({ name: UNLISTED, problem });
      return;
    }
    const wanted = listed.filter(
      ({ name }) => settings.readsCluster?.(name) && !own.includes(name),
    );
    await store.write(async ({ facts }) => {
      for (const { name } of wanted) {
        if (!(await facts.get('cluster', name)))
          await facts.put([{ collection: 'cluster', key: name, body: { name } }]);
      }
      if (isUnlisted) await facts.put([{ collection: 'cluster', key: UNLISTED }]);
    });
    for (const cluster of wanted) await this.read(cluster.name, () => kubernetes.connect(cluster));
    await this.dropAllBut([UNLISTED, ...own, ...wanted.map(({ name }) => name)]);
    this.listedAt = Date.now();
  }

  private async dropAllBut(names: string[]): Promise<void> {
    const { fleet, settings } = this.options;
    for (const record of [...(await fleet.stored()).records.clusters.values()].filter(
      ({ name }) => !names.includes(name),
    )) {
      this.connectors.delete(record.name);
      await this.endTurn(record.name);
      const mayReturn =
        settings.readsCluster?.(record.name) &&
        record.observedAt &&
        ageOf(record.observedAt) < MISSING_GRACE_MS;
      const fields = { name: record.name, problem: 'The Kubernetes backend no longer lists it.' };
      if (mayReturn) await this.writers.amend(fields);
      else await this.writers.hold(fields, writer => writer.drop());
    }
  }

  private async read(name: string, connect: () => Promise<Connection>): Promise<void> {
    this.connectors.set(name, connect);
    if (this.scheduled.has(name)) return;
    // Local, as the scheduler would free a dead replica's task only after a whole turn.
    await this.options.scheduler.scheduleTask({
      id: `cluster-${hashOf(name).slice(0, 16)}`,
      scope: 'local',
      frequency: { seconds: 1 },
      timeout: { milliseconds: TURN_MS + MINUTE },
      fn: signal => {
        const end = new AbortController();
        signal.addEventListener('abort', () => end.abort());
        const ended = this.takeTurn(name, end.signal).catch(error => {
          this.options.logger.warn(`Could not collect from cluster ${name}`, error);
          return pause(RETRY_MS, end.signal);
        });
        this.turns.set(name, { end, ended });
        return ended;
      },
    });
    this.scheduled.add(name);
  }

  private async endTurn(name: string): Promise<void> {
    const turn = this.turns.get(name);
    turn?.end.abort();
    await turn?.ended;
  }

  private async takeTurn(name: string, signal: AbortSignal): Promise<void> {
    const { settings } = this.options;
    const connect = this.connectors.get(name);
    if (!connect || this.isStopped || this.backoff.waitMs(name)) return;
    const {
      aliases,
      namespaces = settings.namespaces,
      staleAfterMs = settings.staleAfterMs,
    } = settings.clusters.find(one => one.name === name) ?? {};
    const configured = {
      name,
      aliases: [...(aliases ?? []), ...settings.urlsOf(name)],
      namespaces,
      staleAfterMs,
    };
    let retryMs = 0;
    await this.writers.hold(configured, async writer => {
      retryMs = await this.run(connect, writer, signal);
    });
    // Without the lease, as another replica may be able to reach the cluster.
    await pause(retryMs, signal);
  }

  /** Returns how long this replica leaves the cluster alone. */
  private async run(
    connect: () => Promise<Connection>,
    writer: ClusterWriter,
    signal: AbortSignal,
  ): Promise<number> {
    const connection = await connect().catch(ClusterError.from);
    if (!(connection instanceof Connection)) {
      writer.record.problem = connection.message;
      await writer.flush();
      return RETRY_MS;
    }
    const run = new ClusterRun(connection, writer, signal);
    await run.run();
    this.backoff.note(writer.record.name, Boolean(run.failure?.isTimeout));
    return run.failure ? Math.min(run.failure.retryAfterMs ?? 3 * SECOND, 30 * SECOND) : 0;
  }
}
