import type { KnownDatabase } from '../../model/Assessment';
import { restoreHandle } from '../../model/handles';
import type { Sighting } from '../../model/Kind';
import type { KubeObject } from '../../model/KubeObject';
import { present } from '../../support/collections';
import { archiveLocation, archiveOf } from './archive';
import { completedBackups } from './completed';
import { type ClusterBody, isInEitherBuild } from './kinds';
import { recoverySourceOf } from './recreation';

/** An ObjectStore's path takes a lookup, so an archive is indexed by its `serverName` alone. */
function serverHandle(serverName: string): string {
  return restoreHandle(`server/${serverName}`);
}

/** Of the Clusters that start from any Backup or snapshot of a namespace. */
function backupsHandle(namespace: string): string {
  return restoreHandle(`backups/${namespace}`);
}

/** What a Cluster is bootstrapped from. */
export function originHandles({ spec }: ClusterBody, { name, namespace }: KubeObject): string[] {
  const { source, backup, volumeSnapshots } = spec?.bootstrap?.recovery ?? {};
  const external = spec?.externalClusters?.find(one => source && one.name === source);
  return present([
    external?.barmanObjectStore &&
      serverHandle(external.barmanObjectStore.serverName || (source ?? '')),
    external?.plugin && serverHandle(external.plugin.parameters?.serverName || name),
    (backup ?? volumeSnapshots) && backupsHandle(namespace),
  ]);
}

export function successorsOf(
  body: ClusterBody,
  sighting: Sighting,
  usersOf: (handle: string) => KnownDatabase[],
): KnownDatabase[] {
  const { object, cluster } = sighting;
  const archive = archiveOf(body, sighting);
  const candidates = present([
    archive && serverHandle(archive.serverName),
    backupsHandle(object.namespace),
  ]);
  return candidates.flatMap(usersOf).filter(({ sighting: other }) => {
    if (!other || !isInEitherBuild(other.object, object)) return false;
    const its = (other.object.body ?? {}) as ClusterBody;
    const { backup, volumeSnapshots } = its.spec?.bootstrap?.recovery ?? {};
    const named = backup?.name ?? volumeSnapshots?.storage?.name;
    const isBeside =
      other.object.namespace === object.namespace &&
      (other.seen !== 'live' || other.cluster.status.name === cluster.status.name);
    if (named && isBeside) {
      // A snapshot has its Backup's name, and one that was imported again starts with it.
      const isOurs = completedBackups(sighting).some(
        ({ isOwn, object: { name } }) => isOwn && [name, `${name}-restored`].includes(named),
      );
      if (isOurs) return true;
    }
    if (!archive || (!archive.path && !isBeside)) return false;
    // A planned one may have been placed in no cluster, while its ObjectStore is in this one.
    const place = other.seen === 'live' ? other : { ...other, cluster };
    return recoverySourceOf(its, place) === archiveLocation(archive);
  });
}
