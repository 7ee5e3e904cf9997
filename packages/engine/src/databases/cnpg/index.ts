import type { Kind } from '../../kubernetes/Kind';
import { cnpgCluster } from './cluster';
import { cnpgDatabase } from './database';
import { backup, objectStore, scheduledBackup, snapshotContent } from './kinds';

export const cnpgKinds: Kind[] = [
  cnpgCluster,
  cnpgDatabase,
  scheduledBackup,
  backup,
  objectStore,
  snapshotContent,
];
