import { useAppSearchParams } from '@backstage/frontend-plugin-api';
import { useMemo } from 'react';
import { FILTERS, type FleetQuery, readFleetQuery, writeFleetQuery } from './fleetQuery';

// Cursors only lead forward, so the address keeps the last few for the way back.
const MAX_CURSORS = 10;

export interface FleetAddress {
  query: FleetQuery;
  isFiltered: boolean;
  /** Counted from 1. */
  page: number;
  cursor?: string;
  /** Whether `back` leads to the previous page, and not all the way to the first. */
  knowsPrevious: boolean;
  /** Also returns to the first page. */
  change(changes: FleetQuery, options?: { replace: boolean }): void;
  clearFilters(): void;
  forward(cursor: string): void;
  back(): void;
}

/** The fleet's filters, order and page, all kept in the address so that it can be shared. */
export function useFleetAddress(): FleetAddress {
  const [parameters, setParameters] = useAppSearchParams();
  const query = useMemo(() => readFleetQuery(parameters), [parameters]);
  const cursors = parameters.getAll('cursor');
  const page = cursors.length ? Math.max(parseInt(parameters.get('page') ?? '', 10) || 0, 2) : 1;

  function turnTo(nextPage: number, trail: string[]): void {
    const next = writeFleetQuery(query);
    if (trail.length) next.set('page', String(nextPage));
    trail.slice(-MAX_CURSORS).forEach(cursor => next.append('cursor', cursor));
    setParameters(next);
  }

  return {
    query,
    isFiltered: FILTERS.some(name => query[name]),
    page,
    cursor: cursors.at(-1),
    knowsPrevious: page <= 2 || cursors.length > 1,
    change: (changes, options) => setParameters(writeFleetQuery({ ...query, ...changes }), options),
    clearFilters: () => setParameters(writeFleetQuery({ sort: query.sort, order: query.order })),
    forward: cursor => turnTo(page + 1, [...cursors, cursor]),
    back: () => turnTo(page - 1, cursors.slice(0, -1)),
  };
}
