import type { Review } from '@database-safety/plugin-database-safety-common';

/** Whom to ask for an approval: the owners, or the platform group where there are none. */
export function approversOf(
  { owners }: Review['approvals'][number],
  { platformGroup }: Review,
): string[] {
  return owners.length || !platformGroup ? owners : [platformGroup];
}
