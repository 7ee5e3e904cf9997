import { kubectl, patchSpec } from '../../../kubernetes/kubectl';
import type { RemedyStep } from '../../../report';
import { undoingOf, wayFrom } from '../../../restore/general';
import type { DraftWay, Restoration, Scene } from '../../../restore/Restorer';
import { present } from '../../../support/collections';
import { daysAfter } from '../../../support/times';
import { code, moment, sentences } from '../../../support/wording';
import { archiveLocation, archiveOf, BARMAN_PLUGIN } from '../archive';
import { cnpgCluster } from '../cluster';
import { objectStore, retentionDays } from '../kinds';
import type { ClusterFacts, RecordedArchive } from './facts';
import { ORIGIN, type Rebuild } from './Rebuild';

/** A namesake that writes to the old archive. Retention runs only inside a live instance. */
function intruderIn(
  archive: RecordedArchive,
  { namesake, cluster, lostAt = '' }: Scene,
): { evict: RemedyStep; prunesFrom?: string } | undefined {
  if (!namesake || !cluster) return undefined;
  const body = cnpgCluster.bodyOf(namesake);
  const its = archiveOf(body, { object: namesake, cluster, seen: 'live' });
  if (
    !its ||
    its.endpoint !== archive.endpoint ||
    archiveLocation(its) !== archiveLocation(archive)
  )
    return undefined;
  const since = namesake.createdAt ?? lostAt;
  const serverName = `${its.serverName}-new-${since.slice(0, 16).replace(/\D/g, '')}`;
  const text = `The new ${code(namesake.name)} writes to the old archive, where its backups hide the old ones and its retention deletes them. Give it a \`serverName\` of its own, in its source too.`;
  const index = body.spec?.plugins?.findIndex(({ name }) => name === BARMAN_PLUGIN);
  const path = `/spec/plugins/${index}/parameters/serverName`;
  const patch = JSON.stringify([{ op: 'add', path, value: serverName }]);
  const days = retentionDays(
    its.store
      ? objectStore.bodyOf(its.store).spec?.retentionPolicy
      : body.spec?.backup?.retentionPolicy,
  );
  return {
    evict:
      its.method === 'plugin'
        ? kubectl(text, 'patch', namesake, '--type', 'json', '-p', patch)
        : patchSpec(text, namesake, { backup: { barmanObjectStore: { serverName } } }),
    prunesFrom: daysAfter(since, days),
  };
}

export function fromArchive(facts: ClusterFacts, scene: Scene, rebuild: Rebuild): Restoration {
  const { archive } = facts;
  const { recovery, now } = scene;
  const copy = recovery.copies.find(({ kind }) => kind === 'backups');
  // Where its backups could not be checked, the archive is still the place to look.
  const isUnchecked = !facts.isLive || (archive?.method === 'plugin' && !archive.path);
  if (!archive || (!copy && !isUnchecked)) return { ways: [] };
  const undoing = copy && undoingOf(copy, scene);
  if (undoing) return { ways: [], gone: [undoing] };

  const what = `its backups in ${code(archiveLocation(archive))}`;
  const { evict, prunesFrom } = intruderIn(archive, scene) ?? {};
  const mayBePruned = prunesFrom !== undefined && prunesFrom <= now;
  // A recovery starts from the newest base backup, which may be one that a namesake has taken.
  const backupID = scene.lostAt && archive.backupId;
  const bootstrap = {
    recovery: {
      source: ORIGIN,
      ...rebuild.application,
      recoveryTarget: backupID ? { backupID } : undefined,
    },
  };
  const hints = present<RemedyStep>([
    evict &&
      !backupID && {
        text: 'Find the last base backup from before the loss with `barman-cloud-backup-list`, and set its id as `bootstrap.recovery.recoveryTarget.backupID` below. The newest may be of the new, empty Cluster.',
      },
    recovery.window?.continuous && {
      text: sentences(
        'The manifest below replays all that was archived.',
        `To stop earlier, at any time from ${moment(recovery.window.from)}, set \`bootstrap.recovery.recoveryTarget.targetTime\`${backupID ? ' in place of `backupID`' : ''}.`,
      ),
    },
  ]);
  const steps = present([evict, ...rebuild.steps(bootstrap, hints, true)]);
  const way: DraftWay = copy
    ? wayFrom(copy, scene, steps)
    : {
        from: 'backups',
        title: `Restore ${what}`,
        what,
        doubt: `Whether there is a base backup in ${code(archiveLocation(archive))} cannot be seen from here.`,
        steps,
      };
  return {
    ways: [
      mayBePruned
        ? {
            ...way,
            doubt: `Since ${moment(prunesFrom)}, the retention of the new ${code(recovery.name)} may have deleted ${what}.`,
          }
        : { ...way, until: prunesFrom },
    ],
  };
}
