import type { Entry } from '../fleet/Ledger';

const CAUSES = /tainted|renamed|prune/g;

/** What a database is found by: its names, its owners and what is wrong with it. */
export function searchTextOf({
  database,
  verdict,
  owners,
  matches,
  risks,
  findings,
}: Entry): string {
  const { name, identifier, arn, kind, engine, cluster, namespace, health } = database;
  const words = [
    ...[name, identifier, arn, kind, engine, cluster, namespace, verdict],
    health.state === 'deleted' ? 'deleted' : undefined,
    ...owners,
    ...matches.map(({ entityRef }) => entityRef),
    ...risks.map(({ title, waiver }) => (waiver ? 'waived' : title)),
    // Not the messages, which can name other databases.
    ...findings.flatMap(({ rule, message }) => [
      rule.replaceAll('-', ' '),
      ...(message.match(CAUSES) ?? []),
    ]),
  ];
  return [...new Set(words.filter(Boolean))].join(' · ');
}
