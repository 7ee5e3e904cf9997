import { parseEntityRef } from '@backstage/catalog-model';
import type { Match } from '@database-safety/plugin-database-safety-common';

// Paths in the portal, as the frontend plugin mounts them by default.

export function planPath(id: string): string {
  return `/database-safety/plans/${id}`;
}

export function databasePath(id: string, [match]: Match[]): string {
  const query = new URLSearchParams({ database: id });
  if (!match) return `/database-safety/fleet?${query}`;
  const { kind, namespace, name } = parseEntityRef(match.entityRef);
  return `/catalog/${namespace}/${kind}/${name}/database-safety?${query}`;
}
