import type { ClusterStatus } from '@database-safety/engine/internal';
import type { ClusterRecord, StreamRecord } from '../store/records';
import { ageOf } from '../support/time';

type Gap = NonNullable<ClusterStatus['gaps']>[number];

function progressOf({ kind, listing }: StreamRecord): string | undefined {
  if (!listing) return undefined;
  const { count, remaining } = listing;
  const total = remaining ? ` of about ${(count + remaining).toLocaleString('en')}` : '';
  return `${kind} is being listed: ${count.toLocaleString('en')}${total} so far.`;
}

/** Staleness is worked out by whoever reads, so that it shows even when the collector is dead. */
export function statusOf(record: ClusterRecord): ClusterStatus {
  const { name, aliases, namespaces, coverage, gaps = [], staleAfterMs = Infinity } = record;
  const streams = record.streams?.filter(({ refusedAt }) => !refusedAt) ?? [];
  function gapOf(
    kind: string,
    { observedAt, problem }: Pick<ClusterRecord, 'observedAt' | 'problem'>,
  ): Gap[] {
    if (!observedAt)
      return [{ kind, problem: problem ?? 'It has not been read yet.', neverRead: true }];
    return ageOf(observedAt) > staleAfterMs
      ? [{ kind, problem: problem ?? 'Its data is no longer being updated.' }]
      : [];
  }
  // Progress stays out of the gaps, as a change to those has the cluster judged again.
  const problems = streams.map(stream =>
    [stream.problem, gapOf(stream.kind, stream).length && progressOf(stream)]
      .filter(Boolean)
      .join(' '),
  );
  const whole = record.isPartial
    ? [{ kind: '*', problem: record.problem ?? '' }]
    : gapOf('*', record);
  const working = streams.flatMap(({ problem, observedAt }) =>
    problem || !observedAt ? [] : observedAt,
  );
  return {
    name,
    aliases,
    namespaces,
    coverage,
    observedAt: working.sort()[0] ?? record.observedAt,
    problem: record.problem ?? problems.find(Boolean),
    gaps: whole.length
      ? whole
      : gaps.concat(
          streams.flatMap(stream =>
            gapOf(stream.kind, { ...stream, problem: stream.problem ?? record.problem }),
          ),
        ),
  };
}

/** The last moment at which a record that has not changed still has its present status. */
export function statusHoldsUntil(record: ClusterRecord): number {
  const { staleAfterMs = Infinity, streams = [] } = record;
  const limits = [record, ...streams].map(
    ({ observedAt = '' }) => Date.parse(observedAt) + staleAfterMs,
  );
  return Math.min(...limits.filter(limit => limit >= Date.now()));
}
