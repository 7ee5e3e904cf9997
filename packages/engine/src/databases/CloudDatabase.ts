import type { DatabaseType } from '../cloud/CloudType';
import { lastSegment } from '../cloud/handles';
import { textOf, type Value, type Values } from '../cloud/values';
import type { RemedyStep } from '../report';
import { count } from '../support/shape';

/** A managed database, whichever tool describes it. */
export interface CloudDatabase {
  type: DatabaseType;
  values: Values;
  /** Spells a Terraform path as the user's own tool does. */
  spell(path: string): string;
  /** Writes settings as the user's own tool takes them. */
  set(text: string, settings: Record<string, Value>): RemedyStep;
}

export function hasBackups({ type, values }: CloudDatabase): boolean | undefined {
  const switched = type.backupSwitch ? values[type.backupSwitch] : undefined;
  // Where kept backups depend on the switch, providers always record it; unset means trimmed.
  const isUntold =
    switched === undefined ||
    (switched === null && type.keptBackups?.some(kept => kept.needsRetention));
  if (type.backupSwitch) return isUntold ? undefined : switched === true;
  const days = type.backupDays ? count(values[type.backupDays]) : undefined;
  return days === undefined ? undefined : days > 0;
}

export function sourceOf({ type, values }: CloudDatabase): string | undefined {
  // A promoted Azure replica keeps the mode that it was created in.
  const source =
    values.create_mode === 'Replica' && values.replication_role !== 'None'
      ? textOf(values, 'source_server_id')
      : textOf(values, type.replicaOf);
  return source && lastSegment(source);
}
