import { cnpgCluster } from '../../databases/cnpg/cluster';
import { backup, objectStore, scheduledBackup } from '../../databases/cnpg/kinds';
import { objectHandle } from '../../databases/volumes';
import { knowObject } from '../../join/KnownDatabase';
import { kindKey } from '../../kubernetes/KubeObject';
import type { Rule } from '../Rule';
import { successorOf } from '../shared/successor';
import { subjectOf } from '../shared/updates';

/** The snapshots of ACK, of Crossplane and of Kubernetes itself. */
const SNAPSHOT_KIND =
  /^(?:\w*Snapshot|Backup)\.(?:rds|dynamodb|elasticache|memorydb|docdb|neptune|snapshot\.storage)\./;

const CONSEQUENCES = new Map([
  [scheduledBackup.kind, 'No new base backups are taken on that schedule.'],
  [objectStore.kind, 'The backups in the bucket stay, but archiving to it stops.'],
  [backup.kind, 'A volume snapshot that it owns goes with it.'],
]);

export const backupRemoved: Rule = {
  id: 'backup-removed',
  title: 'Backup or schedule removed',
  description: 'A plan deletes a snapshot, a backup schedule, an object store or a backup plan.',
  verdicts: ['caution'],
  change(joined, plan) {
    const { change, type, deletes, sightings } = joined;
    if (!deletes) return undefined;
    const remedy = { summary: 'Check that another backup covers the database.', steps: [] };
    const isGone = change.action === 'delete' && !successorOf(joined, plan)?.isSure;
    if (type?.role === 'backup' || (type?.role.startsWith('backup-') && isGone)) {
      return {
        verdict: 'caution',
        headline: `Applying this plan deletes the ${type.label} ${subjectOf(joined)}.`,
        remedy,
      };
    }
    const [sighting] = sightings;
    if (sighting && SNAPSHOT_KIND.test(kindKey(sighting.object))) {
      const headline = `Applying this plan deletes the ${sighting.object.kind} ${subjectOf(joined)}.`;
      return { verdict: 'caution', headline, remedy };
    }
    if (
      !sighting ||
      !isGone ||
      ![scheduledBackup, objectStore, backup].some(kind => kind.is(sighting.object))
    )
      return undefined;
    const { object, cluster } = sighting;
    const name = scheduledBackup.bodyOf(object).spec?.cluster?.name ?? '';
    if (plan.isDoomed(objectHandle(cluster, { ...object, kind: cnpgCluster.kind, name })))
      return undefined;
    const owner = cluster.get(cnpgCluster, object.namespace, name);
    return {
      verdict: 'caution',
      database: owner && knowObject({ object: owner, cluster, seen: 'live' }),
      headline: `Applying this plan deletes the ${object.kind} ${subjectOf(joined)}.`,
      survives: CONSEQUENCES.get(object.kind),
      remedy,
    };
  },
};
