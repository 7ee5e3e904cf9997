import type { Entry } from '../fleet/Ledger';

/** What a database is found by: its names, its owners and what is wrong with it. */
export function searchTextOf({
  database,
  verdict,
  owners,
  matches,
  risks,
  findings,
  decommission,
}: Entry): string {
  const { name, identifier, arn, kind, engine, cluster, namespace, health } = database;
  const words = [
    ...[name, identifier, arn, kind, engine, cluster, namespace, verdict],
    health.state === 'deleted' ? 'deleted' : undefined,
    decommission && 'decommissioned',
    ...owners,
    ...matches.map(({ entityRef }) => entityRef),
    ...risks.map(({ title, waiver }) => (waiver ? 'waived' : title)),
    // Not the messages, which can name other databases.
    ...findings.flatMap(({ rule, trigger }) => [rule.replaceAll('-', ' '), trigger]),
  ];
  return [...new Set(words.filter(Boolean))].join(' · ');
}
