import type { Sighting } from '../../kubernetes/Kind';
import { code, sentences } from '../../support/wording';
import { archiveLocation, type Backups } from './backups';
import { type ClusterBody, objectStore } from './kinds';

/** The archive, backup or snapshot that the spec says to restore. */
export function recoverySourceOf(
  { spec }: ClusterBody,
  { object, cluster }: Sighting,
): string | undefined {
  const recovery = spec?.bootstrap?.recovery;
  const external = spec?.externalClusters?.find(({ name }) => name && name === recovery?.source);
  const { barmanObjectStore: inTree, plugin } = external ?? {};
  if (inTree) {
    return archiveLocation({
      path: inTree.destinationPath,
      serverName: inTree.serverName || (external?.name ?? ''),
    });
  }
  if (plugin) {
    const store = cluster.get(
      objectStore,
      object.namespace,
      plugin.parameters?.barmanObjectName ?? '',
    );
    return archiveLocation({
      path: store && objectStore.bodyOf(store).spec?.configuration?.destinationPath,
      serverName: plugin.parameters?.serverName || object.name,
    });
  }
  return recovery?.backup?.name ?? recovery?.volumeSnapshots?.storage?.name ?? recovery?.source;
}

/** What a Cluster comes back as when it is created again from the same spec. */
export function recreationOf(
  body: ClusterBody,
  sighting: Sighting,
  { archive, archiving }: Backups,
): string | undefined {
  const source = recoverySourceOf(body, sighting);
  const cloned = body.spec?.bootstrap?.pg_basebackup?.source;
  const location = archive && archiveLocation(archive);
  const skipsCheck =
    sighting.object.annotations?.['cnpg.io/skipEmptyWalArchiveCheck'] === 'enabled';
  const archiveInUse = archiving !== 'off' && !skipsCheck;
  if (cloned) return `Created again, it clones ${code(cloned)} and has none of its own writes.`;
  if (!source) {
    if (sighting.seen === 'partial') return undefined;
    return sentences(
      'Created again, it comes back empty and still reports healthy.',
      archiveInUse && 'Archiving then fails, as its archive is not empty.',
    );
  }
  if (archiveInUse && sighting.seen !== 'live') {
    return `Created again, it does not start if it has ever archived to ${code(location)}: a recovery needs an empty archive.`;
  }
  if (archiveInUse) {
    return `Created again, it does not start: its archive ${code(location)} is not empty, so the recovery from ${code(source)} is refused.`;
  }
  if (body.spec?.bootstrap?.recovery?.recoveryTarget) {
    return `Created again, it restores ${code(source)} only up to the recovery target still in its spec.`;
  }
  return source === location
    ? `Created again, it restores its own archive ${code(source)}.`
    : `Created again, it restores ${code(source)}, which lacks every write since the first recovery.`;
}
