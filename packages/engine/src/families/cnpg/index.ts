import type { Family } from '../../model/Family';
import { defineKind, type Kind } from '../../model/Kind';
import { cnpgCluster } from './cluster';
import { cnpgDatabase } from './database';
import { backup, EDB_GROUP, objectStore, scheduledBackup, snapshotContent } from './kinds';
import { cnpgRestorer } from './restore';
import { archiveShared } from './rules/archiveShared';
import { archivingFailing } from './rules/archivingFailing';
import { backupSchedule } from './rules/backupSchedule';
import { databaseDropped } from './rules/databaseDropped';
import { predecessorBackups } from './rules/predecessorBackups';
import { recoveryBootstrap } from './rules/recoveryBootstrap';

/** No text shows which build it is, so only CloudNativePG's kinds are told by their fields. */
function inEdbBuild(kind: Kind): Kind {
  return defineKind({
    ...(kind as Kind<object>),
    group: EDB_GROUP,
    optional: true,
    signature: undefined,
    hints: undefined,
    operator: kind.operator && {
      claimLabel: 'k8s.enterprisedb.io/cluster',
      accounts: ['postgresql-operator-manager'],
    },
    ownerOfClaim:
      kind.ownerOfClaim &&
      (({ labels, owners }) =>
        labels?.['k8s.enterprisedb.io/cluster'] ??
        owners?.find(({ group }) => group === EDB_GROUP)?.name),
  });
}

const operatorKinds: Kind[] = [cnpgCluster, cnpgDatabase, scheduledBackup, backup];

/** CloudNativePG, and EDB's build of it. */
export const cnpgFamily: Family = {
  kinds: [...operatorKinds, objectStore, snapshotContent, ...operatorKinds.map(inEdbBuild)],
  rules: [
    databaseDropped,
    archiveShared,
    backupSchedule,
    archivingFailing,
    predecessorBackups,
    recoveryBootstrap,
  ],
  restorer: cnpgRestorer,
  marks:
    /^(?:cnpg|k8s\.enterprisedb)\.io\/(?:cluster|instanceName|pvcRole|hibernation|reconciliationLoop|skipWalArchiving|skipEmptyWalArchiveCheck)$/,
};
