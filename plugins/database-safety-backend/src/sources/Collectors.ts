import type { LoggerService, SchedulerService } from '@backstage/backend-plugin-api';
import type { DumpSource } from '@database-safety/plugin-database-safety-node';
import type { Fleet } from '../fleet/Fleet';
import type { Settings } from '../settings';
import type { ClusterRecord } from '../store/records';
import type { Store } from '../store/Store';
import { hashOf } from '../support/hash';
import { ClusterWriter } from './ClusterWriter';
import { collectDump, fileDumpSource } from './dumps';

export interface CollectorsOptions {
  dumps: DumpSource[];
  fleet: Fleet;
  logger: LoggerService;
  scheduler: SchedulerService;
  settings: Settings;
  store: Store;
}

export function dumpSourcesOf(settings: Settings, added: DumpSource[]): DumpSource[] {
  return [
    ...settings.clusters.flatMap(({ name, dump }) => (dump ? fileDumpSource(name, dump) : [])),
    ...added,
  ];
}

/** Runs one scheduler task for each cluster, so that one replica at a time reads it. */
export class Collectors {
  constructor(private readonly options: CollectorsOptions) {}

  async start(): Promise<void> {
    const { dumps, scheduler, settings } = this.options;
    for (const source of dumps) {
      const { aliases, staleAfterMs } =
        settings.clusters.find(({ name }) => name === source.cluster) ?? {};
      await scheduler.scheduleTask({
        id: `dump-${hashOf(source.cluster).slice(0, 16)}`,
        frequency: { seconds: 30 },
        timeout: { minutes: 1 },
        fn: async () =>
          collectDump(source, await this.writerOf({ name: source.cluster, aliases, staleAfterMs })),
      });
    }
  }

  private async writerOf(configured: ClusterRecord): Promise<ClusterWriter> {
    const { fleet, store } = this.options;
    await fleet.sync();
    return new ClusterWriter(
      { ...fleet.mirror.clusters.get(configured.name), ...configured },
      fleet,
      store,
    );
  }
}
