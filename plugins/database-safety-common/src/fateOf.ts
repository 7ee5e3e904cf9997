import type { FleetRow, MatchedDatabase } from './openapi.generated';

/** What has become of a database. It is `lost` until that is acknowledged, whatever has its name now. */
export function fateOf({
  incidents,
  decommission,
  deletedAt,
}: Pick<MatchedDatabase, 'incidents' | 'decommission' | 'deletedAt'>): FleetRow['fate'] {
  if (incidents?.some(({ acknowledgment }) => !acknowledgment)) return 'lost';
  if (!deletedAt) return undefined;
  return decommission ? 'decommissioned' : 'deleted';
}
