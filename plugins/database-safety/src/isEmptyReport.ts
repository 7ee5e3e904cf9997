import type { EntityReport } from '@database-safety/plugin-database-safety-common';

/** Whether the entity has nothing to do with databases, as most have not. */
export function isEmptyReport(report: EntityReport): boolean {
  return report.verdict === 'safe' && !report.databases.length && !report.findings.length;
}
