import { backupRemoved } from './cautions/backupRemoved';
import { backupsShortened } from './cautions/backupsShortened';
import { databaseForgotten } from './cautions/databaseForgotten';
import { databaseOrphaned } from './cautions/databaseOrphaned';
import { immutableChanged } from './cautions/immutableChanged';
import { policyTurnedToDelete } from './cautions/policyTurnedToDelete';
import { recreatedEmpty } from './cautions/recreatedEmpty';
import { replicasReduced } from './cautions/replicasReduced';
import { restart } from './cautions/restart';
import { safeguardRemoved } from './cautions/safeguardRemoved';
import { storageShrunk } from './cautions/storageShrunk';
import { versionChange } from './cautions/versionChange';
import { backupsDropped } from './deletions/backupsDropped';
import { backupStoreDeleted } from './deletions/backupStoreDeleted';
import { containerDeleted } from './deletions/containerDeleted';
import { databaseDeleted } from './deletions/databaseDeleted';
import { dataDropped } from './deletions/dataDropped';
import { keyDeleted } from './deletions/keyDeleted';
import { terminating } from './deletions/terminating';
import { noBackup } from './risks/noBackup';
import { unguarded } from './risks/unguarded';
import { versionBehind } from './risks/versionBehind';
import type { Rule } from './Rule';
import { newValueHidden } from './unknowns/newValueHidden';
import { planIncomplete } from './unknowns/planIncomplete';
import { sourceStale } from './unknowns/sourceStale';
import { unaccounted } from './unknowns/unaccounted';
import { unknownAction } from './unknowns/unknownAction';
import { unlistedType } from './unknowns/unlistedType';
import { valuesHidden } from './unknowns/valuesHidden';
import { wrapperChanged } from './unknowns/wrapperChanged';

/** The rules that hold for every family, in the order of the rule reference. */
export const coreRules: Rule[] = [
  databaseDeleted,
  containerDeleted,
  keyDeleted,
  backupStoreDeleted,
  backupsDropped,
  dataDropped,
  terminating,
  planIncomplete,
  valuesHidden,
  newValueHidden,
  wrapperChanged,
  unknownAction,
  unlistedType,
  unaccounted,
  sourceStale,
  databaseForgotten,
  databaseOrphaned,
  safeguardRemoved,
  policyTurnedToDelete,
  backupsShortened,
  backupRemoved,
  versionChange,
  restart,
  replicasReduced,
  storageShrunk,
  immutableChanged,
  recreatedEmpty,
  noBackup,
  unguarded,
  versionBehind,
];
