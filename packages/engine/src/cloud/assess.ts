import type { Assessment } from '../model/Assessment';
import { databaseHandle, restoreHandle } from '../model/handles';
import { textOf } from '../model/values';
import type { Database } from '../report';
import { latest, present } from '../support/collections';
import { engineIn } from '../support/databaseWords';
import { time } from '../support/shape';
import { plainVersion } from '../support/versions';
import { code, counted, sentences } from '../support/wording';
import { type CloudResource, hasBackups, isGuarding, sourceOf } from './CloudResource';
import { cheapestGuardOf, deletionOf } from './deletion';
import { keyHandles, lastSegment, scopeHandles } from './references';

export const AUTOMATED_BACKUPS = 'automated backups';

const DAY = 86_400_000;

function healthOf(status: string | undefined): Database['health'] {
  if (!status) return { state: 'unknown', summary: 'Not reported' };
  if (/^(?:available|active|runnable|ready|backing-up|storage-optimization)$/i.test(status)) {
    return { state: 'healthy', summary: 'Available' };
  }
  const isBroken = /fail|incompatible|inaccessible|full|stopped|deleting|error/i.test(status);
  return { state: isBroken ? 'unhealthy' : 'degraded', summary: `Status ${code(status)}` };
}

function describeBackups(database: CloudResource): string {
  const { type, values } = database;
  const days = type.backupDays && values[type.backupDays];
  const isOn = hasBackups(database);
  if (isOn === undefined) return 'Not reported';
  if (!isOn) return 'None';
  return sentences('Automated', typeof days === 'number' && `(${counted(days, 'day')})`);
}

export function cloudNameOf({
  type,
  values,
}: Pick<CloudResource, 'type' | 'values'>): string | undefined {
  const reference = textOf(values, 'arn', 'id');
  // An RDS instance's id is an opaque `db-…`, which tells a person nothing.
  const isOpaque = !reference || /^db-[A-Z\d]+$/.test(reference);
  return textOf(values, type.name) ?? (isOpaque ? undefined : lastSegment(reference));
}

/** A snapshot that AWS took by itself is named after its database, and stands for that. */
export function restoredFromHandles(source: string | undefined): string[] {
  if (!source) return [];
  const [, database] =
    /(?:^|:)rds:(.+)-\d{4}(?:-\d\d){4}$/.exec(source.replace(/^arn:(?:[^:]*:){5}/, '')) ?? [];
  return [restoreHandle(database ?? lastSegment(source))];
}

export function cloudUses({ type, values }: Pick<CloudResource, 'type' | 'values'>): string[] {
  const group = textOf(values, type.parameterGroup);
  const arn = textOf(values, 'arn');
  return present([
    ...keyHandles(textOf(values, type.key)),
    ...scopeHandles(values),
    group && `parameters:${group}`,
    arn,
    ...restoredFromHandles(textOf(values, type.restoreFrom)),
  ]);
}

/** A young database has less than its retention, so without its age the start is not known. */
function windowOf(
  to: string | undefined,
  days: number,
  createdAt: string | undefined,
): Database['recoveryWindow'] {
  if (!to || !createdAt || createdAt > to || !(days > 0 && days < 10_000)) return undefined;
  const from = latest([createdAt, time(new Date(Date.parse(to) - days * DAY))]) ?? to;
  return { from, to, continuous: true, backups: [] };
}

function describeValue({ values, defaults, spell }: CloudResource, path: string): string {
  const value = values[path];
  if (value === null) return `${code(spell(path))} is not set`;
  const verb = defaults?.includes(path) ? 'is not set, and defaults to' : 'is';
  return `${code(spell(path))} ${verb} ${code(value)}`;
}

export function assessCloud(
  database: CloudResource,
  fallbackName: string,
  createdAt?: string,
): Assessment {
  const { type, values, spell } = database;
  const name = cloudNameOf(database) ?? fallbackName;
  const wanted = textOf(values, type.version);
  const running = textOf(values, 'engine_version_actual') ?? wanted;
  const source = sourceOf(database);
  const parent = textOf(values, type.parent);
  const deletion = deletionOf(database, name);
  const restorable = hasBackups(database) ? time(values.latest_restorable_time) : undefined;
  const days = Number(values[type.backupDays ?? '']);
  const guard = type.guards?.find(path => isGuarding(type, path, values[path])) ?? type.guards?.[0];
  const primary = source ? 'replica' : 'primary';
  return {
    name,
    kind: type.label,
    role: type.role === 'compute' ? 'compute' : primary,
    parent: source ?? (parent && lastSegment(parent)),
    arn: textOf(values, 'arn'),
    engine: textOf(values, 'engine') ?? type.engine ?? engineIn(wanted ?? ''),
    version: running && (plainVersion(running) ?? running),
    health: healthOf(textOf(values, 'status')),
    policy:
      guard && values[guard] !== undefined
        ? {
            value: isGuarding(type, guard, values[guard]) ? 'protected' : 'not protected',
            origin: code(spell(guard)),
          }
        : undefined,
    backups: describeBackups(database),
    hasBackup: hasBackups(database),
    lastBackup: restorable,
    recoveryWindow: windowOf(restorable, days, time(textOf(values, type.createdAt) ?? createdAt)),
    holdings: present([
      hasBackups(database) && {
        kind: 'backups',
        name: AUTOMATED_BACKUPS,
        fate: deletion.copies.some(({ kind }) => kind === 'backups' || kind === 'undelete')
          ? 'survives'
          : 'deleted',
      },
      deletion.copies.some(({ kind }) => kind === 'final-snapshot') &&
        !source && { kind: 'backups', name: 'final snapshot', fate: 'survives' },
    ]),
    dropsBackupsAtZero: type.dropsBackupsAtZero,
    // Abandoning a database saves nothing if its server goes.
    partOf: parent && deletion.kept ? databaseHandle(lastSegment(parent)) : undefined,
    wantedVersion:
      type.version && wanted && running && running !== wanted
        ? {
            field: spell(type.version),
            value: wanted,
            catchUp: database.set('Change it in the configuration.', { [type.version]: running }),
          }
        : undefined,
    deletion,
    cheapestGuard: cheapestGuardOf(database, name),
    uses: cloudUses(database),
    facts: present([
      ...(type.guards ?? []),
      type.finalSnapshot?.skip,
      type.finalSnapshot?.name,
      ...(type.keptBackups ?? []).map(kept => kept.field),
      type.backupDays,
    ])
      .filter(path => values[path] !== undefined)
      .map(path => describeValue(database, path)),
  };
}
