import { backupRemoved } from './cautions/backupRemoved';
import { backupsShortened } from './cautions/backupsShortened';
import { chartChanged } from './cautions/chartChanged';
import { claimsAffected } from './cautions/claimsAffected';
import { databaseForgotten } from './cautions/databaseForgotten';
import { identifierChanged } from './cautions/identifierChanged';
import { parameterGroupInUse } from './cautions/parameterGroupInUse';
import { parametersChanged } from './cautions/parametersChanged';
import { parametersReordered } from './cautions/parametersReordered';
import { policyTurnedToDelete } from './cautions/policyTurnedToDelete';
import { recreatedEmpty } from './cautions/recreatedEmpty';
import { replicasReduced } from './cautions/replicasReduced';
import { restart } from './cautions/restart';
import { safeguardRemoved } from './cautions/safeguardRemoved';
import { storageClassIgnored } from './cautions/storageClassIgnored';
import { storageShrunk } from './cautions/storageShrunk';
import { versionChange } from './cautions/versionChange';
import { argoPrune } from './deletions/argoPrune';
import { backupsDropped } from './deletions/backupsDropped';
import { backupStoreDeleted } from './deletions/backupStoreDeleted';
import { containerDeleted } from './deletions/containerDeleted';
import { databaseDeleted } from './deletions/databaseDeleted';
import { databaseDropped } from './deletions/databaseDropped';
import { keyDeleted } from './deletions/keyDeleted';
import { terminating } from './deletions/terminating';
import { volumeDeleted } from './deletions/volumeDeleted';
import { ackAnnotationIgnored } from './risks/ackAnnotationIgnored';
import { ackPolicyConflict } from './risks/ackPolicyConflict';
import { ackUnmanaged } from './risks/ackUnmanaged';
import { archivingFailing } from './risks/archivingFailing';
import { argoHalfGuard } from './risks/argoHalfGuard';
import { backupSchedule } from './risks/backupSchedule';
import { fluxForce } from './risks/fluxForce';
import { noBackup } from './risks/noBackup';
import { orphanOverruled } from './risks/orphanOverruled';
import { predecessorBackups } from './risks/predecessorBackups';
import { recoveryBootstrap } from './risks/recoveryBootstrap';
import { replacementRefused } from './risks/replacementRefused';
import { versionBehind } from './risks/versionBehind';
import type { Rule } from './Rule';
import { planIncomplete } from './unknowns/planIncomplete';
import { sourceStale } from './unknowns/sourceStale';
import { unknownAction } from './unknowns/unknownAction';
import { unlistedType } from './unknowns/unlistedType';
import { valuesHidden } from './unknowns/valuesHidden';

/** The built-in rules, in the order of the rule reference. */
export const builtInRules: Rule[] = [
  databaseDeleted,
  databaseDropped,
  containerDeleted,
  volumeDeleted,
  keyDeleted,
  backupStoreDeleted,
  backupsDropped,
  terminating,
  argoPrune,
  planIncomplete,
  valuesHidden,
  unknownAction,
  unlistedType,
  sourceStale,
  databaseForgotten,
  safeguardRemoved,
  policyTurnedToDelete,
  backupsShortened,
  backupRemoved,
  versionChange,
  restart,
  replicasReduced,
  storageShrunk,
  identifierChanged,
  recreatedEmpty,
  chartChanged,
  claimsAffected,
  parametersChanged,
  parametersReordered,
  parameterGroupInUse,
  storageClassIgnored,
  noBackup,
  backupSchedule,
  archivingFailing,
  predecessorBackups,
  recoveryBootstrap,
  ackPolicyConflict,
  ackAnnotationIgnored,
  ackUnmanaged,
  orphanOverruled,
  replacementRefused,
  versionBehind,
  fluxForce,
  argoHalfGuard,
];
