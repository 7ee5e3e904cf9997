import type { KnownDatabase } from '../../model/Assessment';
import type { Remedy } from '../../report';

/** Whether it lacks a backup that would outlive it. A cloud's automated ones go with the database. */
export function isSavedByBackup({ hasBackup, claims }: KnownDatabase): boolean {
  return hasBackup === false && claims !== undefined;
}

/** How to make the API server refuse its deletion. Nothing where it does, or cannot. */
export function admissionRemedy({
  sighting,
  guardedBy,
  engine,
}: KnownDatabase): Remedy | undefined {
  return sighting?.seen === 'live' && !guardedBy
    ? sighting.cluster.registry.admission?.protect(sighting, engine)
    : undefined;
}
