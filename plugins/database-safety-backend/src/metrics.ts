import type { MetricsService } from '@backstage/backend-plugin-api/alpha';
import { worstVerdict } from '@database-safety/engine/internal';
import type { Fleet } from './fleet/Fleet';
import { ageOf, SECOND } from './support/time';

/** Every replica reports the same values, as they come from the store. */
export function registerMetrics(metrics: MetricsService, fleet: Fleet): void {
  metrics
    .createObservableGauge('database_safety.sync.age', {
      description: 'Age of each cluster’s data',
      unit: 's',
    })
    .addCallback(async result => {
      for (const { name, observedAt } of (await fleet.stored()).clusters) {
        if (observedAt) result.observe(ageOf(observedAt) / SECOND, { cluster: name });
      }
    });
  metrics
    .createObservableGauge('database_safety.sync.errors', {
      description: 'Reads that are failing, for each cluster',
    })
    .addCallback(async result => {
      for (const { name, problem, streams = [] } of (
        await fleet.stored()
      ).records.clusters.values()) {
        result.observe(Number(Boolean(problem)) + streams.filter(stream => stream.problem).length, {
          cluster: name,
        });
      }
    });
  metrics
    .createObservableGauge('database_safety.plans.pending', {
      description: 'Pending plans, by verdict',
    })
    .addCallback(async result => {
      const counts = { destructive: 0, unknown: 0, caution: 0, safe: 0 };
      for (const { record, judgment } of (await fleet.current()).plans.values()) {
        if (record.state === 'pending') counts[worstVerdict(judgment.findings)]++;
      }
      for (const [verdict, count] of Object.entries(counts)) result.observe(count, { verdict });
    });
}
