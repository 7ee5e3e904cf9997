import type { Copy, Deletion } from '../databases/Assessment';
import { cnpgCluster } from '../databases/cnpg/cluster';
import { disksOf } from '../databases/cnpg/disks';
import { diskFate, disksHandle, namespaceHandle, objectHandle } from '../databases/volumes';
import type { Sighting } from '../kubernetes/Kind';
import { present } from '../support/collections';
import { code } from '../support/wording';
import type { KnownDatabase } from './KnownDatabase';

/** Losing one claim leaves the other instances, which the Cluster's own deletion would not. */
export function deletionOfClaim(database: KnownDatabase, { object, cluster }: Sighting): Deletion {
  if (!database.sighting || !cnpgCluster.is(database.sighting.object)) return database.deletion;
  const disk = diskFate(cluster, object);
  const owner = objectHandle(cluster, database.sighting.object);
  const others = disksOf(cnpgCluster.bodyOf(database.sighting.object), database.sighting)
    .instances.filter(disks => disks.every(one => one.claim.name !== object.name))
    .map((disks): Copy => ({
      what: `the instance on ${code(disks[0].claim.name)}`,
      needs: [
        owner,
        namespaceHandle(cluster, object.namespace),
        ...disks.map(one => objectHandle(cluster, one.claim)),
      ],
    }));
  const retained = disk.fate === 'survives' && {
    what: `the retained volume ${code(disk.volume?.name)}`,
    needs: [disksHandle(cluster)],
  };
  return {
    ...database.deletion,
    copies: present([retained, ...others, ...database.deletion.copies]),
  };
}
