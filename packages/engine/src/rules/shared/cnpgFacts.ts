import { type Backups, backupsOf } from '../../databases/cnpg/backups';
import { cnpgCluster } from '../../databases/cnpg/cluster';
import type { ClusterBody } from '../../databases/cnpg/kinds';
import type { KnownDatabase } from '../../join/KnownDatabase';
import type { Sighting } from '../../kubernetes/Kind';

export interface CnpgFacts {
  sighting: Sighting;
  body: ClusterBody;
  backups: Backups;
}

const known = new WeakMap<KnownDatabase, CnpgFacts>();

/** The details of a live CloudNativePG Cluster; nothing for any other database. */
export function cnpgFactsOf(database: KnownDatabase): CnpgFacts | undefined {
  const { sighting } = database;
  if (sighting?.seen !== 'live' || !cnpgCluster.is(sighting.object)) return undefined;
  const body = cnpgCluster.bodyOf(sighting.object);
  const facts = known.get(database) ?? { sighting, body, backups: backupsOf(body, sighting) };
  known.set(database, facts);
  return facts;
}
