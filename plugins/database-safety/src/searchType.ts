import type { SearchResult } from '@backstage/plugin-search-common';

export const SEARCH_TYPE = 'database-safety';

export function isDatabaseResult(result: SearchResult): boolean {
  return result.type === SEARCH_TYPE;
}
