import type { ClusterStatus, Database, Evidence } from '@database-safety/engine/internal';

/**
 * A judgment stands while nothing changes, but the cluster keeps confirming it. This moves its
 * times up to the last confirmation.
 */
export class Freshener {
  private readonly times: Map<string, string | undefined>;

  constructor(clusters: ClusterStatus[]) {
    this.times = new Map(clusters.map(({ name, observedAt }) => [name, observedAt]));
  }

  evidence<T extends { evidence: Evidence[] }>(item: T): T {
    return {
      ...item,
      evidence: item.evidence.map(one => ({
        ...one,
        observedAt: this.times.get(one.source) ?? one.observedAt,
      })),
    };
  }

  database(database: Database): Database {
    const { observedAt, recoveryWindow, recoverableTo, source, health } = database;
    const now = this.times.get(source);
    if (!now || health.state === 'deleted') return database;
    const moved = (time: string): string => (time === observedAt ? now : time);
    return {
      ...this.evidence(database),
      observedAt: now,
      recoverableTo: recoverableTo && moved(recoverableTo),
      recoveryWindow: recoveryWindow && { ...recoveryWindow, to: moved(recoveryWindow.to) },
    };
  }
}
