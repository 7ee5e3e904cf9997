import type { EntityOverview } from '@database-safety/plugin-database-safety-common/internal';

/** Whether the entity has nothing to do with databases, as most have not. */
export function isEmptyReport({ verdict, databases, findings }: EntityOverview): boolean {
  return verdict === 'safe' && !databases.totalCount && !findings.totalCount;
}
