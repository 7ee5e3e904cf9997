import type { DatabaseType } from '../cloud/CloudType';
import { keyHandles, lastSegment, scopeHandles } from '../cloud/handles';
import { textOf, type Value, type Values } from '../cloud/values';
import type { Database, RemedyStep } from '../report';
import { present } from '../support/collections';
import { engineIn } from '../support/databaseWords';
import { time } from '../support/shape';
import { plainVersion } from '../support/versions';
import { code, codeList, counted, sentences } from '../support/wording';
import type { Assessment, Copy, Deletion, Setting } from './Assessment';

/** A managed database, whichever tool describes it. */
export interface CloudDatabase {
  type: DatabaseType;
  values: Values;
  /** Spells a Terraform path as the user's own tool does. */
  spell(path: string): string;
  /** Writes settings as the user's own tool takes them. */
  set(text: string, settings: Record<string, Value>): RemedyStep;
}

const DAY = 86_400_000;

function hasBackups({ type, values }: CloudDatabase): boolean | undefined {
  const switched = type.backupSwitch ? values[type.backupSwitch] : undefined;
  if (type.backupSwitch) return switched === undefined ? undefined : switched === true;
  const days = type.backupDays ? values[type.backupDays] : undefined;
  return typeof days === 'number' ? days > 0 : undefined;
}

function sourceOf({ type, values }: CloudDatabase): string | undefined {
  const source =
    values.create_mode === 'Replica'
      ? textOf(values, 'source_server_id')
      : textOf(values, type.replicaOf);
  return source && lastSegment(source);
}

function blockOf(database: CloudDatabase): string | undefined {
  const { type, values, spell } = database;
  const guard = type.guards?.find(path => values[path] === true);
  if (guard) {
    return `${code(spell(guard))} is on, so the deletion is refused and the data stays until someone turns it off.`;
  }
  if (values.deletion_policy === 'PREVENT') {
    return `${code(spell('deletion_policy'))} is \`PREVENT\`, so the deletion fails and the data stays.`;
  }
  const { skip, name = '' } = type.finalSnapshot ?? {};
  if (skip && values[skip] === false && values[name] === null && !sourceOf(database)) {
    return `A final snapshot is asked for but ${code(spell(name))} is not set, so the deletion fails and the data stays.`;
  }
  return undefined;
}

function copiesOf(database: CloudDatabase): Copy[] {
  const { type, values } = database;
  const needs = [...keyHandles(textOf(values, type.key)), ...scopeHandles(values)];
  const source = sourceOf(database);
  if (source) return [{ what: `its source ${code(source)}`, needs: [`database:${source}`] }];

  const { skip, name } = type.finalSnapshot ?? {};
  const snapshot = textOf(values, name);
  const isTaken = snapshot && (!skip || values[skip] === false);
  return present([
    isTaken && { what: `the final snapshot ${code(snapshot)}, taken at the deletion`, needs },
    ...(type.keptBackups ?? []).map(
      kept =>
        values[kept.field] === kept.when &&
        (!kept.needsRetention || hasBackups(database)) && {
          what: kept.what,
          upTo: kept.needsRetention ? time(values.latest_restorable_time) : undefined,
          continuous: kept.needsRetention,
          needs,
        },
    ),
  ]);
}

/** The deciding values that the input does not show. */
function hiddenPaths(database: CloudDatabase): string[] {
  const { type, values } = database;
  const { skip, name } = type.finalSnapshot ?? {};
  const isHidden = (path: string | undefined): path is string =>
    path !== undefined && values[path] === undefined;
  const mayKeep = (type.keptBackups ?? []).filter(
    kept => !kept.needsRetention || hasBackups(database) !== false,
  );
  return present([
    // Providers always record this one, so an unset value means that the input was trimmed.
    skip && typeof values[skip] !== 'boolean' && skip,
    (!skip || values[skip] === false) && isHidden(name) && name,
    ...mayKeep.map(kept => {
      if (isHidden(kept.field)) return kept.field;
      return values[kept.field] === kept.when && (type.backupSwitch ?? type.backupDays);
    }),
    ...(type.guards ?? []).filter(isHidden),
  ]);
}

function safeguardsOf({ type, values, set }: CloudDatabase, name: string): RemedyStep[] {
  const { skip, name: snapshot } = type.finalSnapshot ?? {};
  const snapshotName = `${name.replace(/[^a-zA-Z\d]+/g, '-').replace(/^-|-$/g, '')}-final`;
  const settings = Object.fromEntries(
    present<[string, Value]>([
      skip && [skip, false],
      snapshot && [snapshot, textOf(values, snapshot) ?? snapshotName],
      ...(type.keptBackups ?? []).map((kept): [string, Value] => [kept.field, kept.when]),
    ]),
  );
  if (!Object.keys(settings).length) {
    return [{ text: 'If the deletion is meant, export the data first: this type leaves no copy.' }];
  }
  const text =
    'If the deletion is meant, apply these settings first, on their own: a deletion obeys the settings from before the change.';
  return [set(text, settings)];
}

function deletionOf(database: CloudDatabase, name: string): Deletion {
  const { type, values, spell } = database;
  const hidden = hiddenPaths(database);
  const dropsBackups = hasBackups(database)
    ? 'its automated backups are deleted with it'
    : 'no backup of it is kept';
  const loss = type.finalSnapshot
    ? `No final snapshot is taken, and ${dropsBackups}.`
    : 'No copy of its data is known to survive.';
  return {
    kept:
      values.deletion_policy === 'ABANDON'
        ? `${code(spell('deletion_policy'))} is \`ABANDON\`, so it keeps running, unmanaged.`
        : undefined,
    blocked: blockOf(database),
    copies: copiesOf(database),
    doubt: hidden.length
      ? `This input does not show ${codeList(hidden.map(spell))}, so what survives cannot be told; the plan as JSON does.`
      : undefined,
    loss: hidden.length ? '' : loss,
    safeguards: safeguardsOf(database, name),
  };
}

function healthOf(status: string | undefined): Database['health'] {
  if (!status) return { state: 'unknown', summary: 'Not reported' };
  if (/^(?:available|active|runnable|ready|backing-up|storage-optimization)$/i.test(status)) {
    return { state: 'healthy', summary: 'Available' };
  }
  const isBroken = /fail|incompatible|inaccessible|full|stopped|deleting|error/i.test(status);
  return { state: isBroken ? 'unhealthy' : 'degraded', summary: `Status ${code(status)}` };
}

function describeBackups(database: CloudDatabase): string {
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
}: Pick<CloudDatabase, 'type' | 'values'>): string | undefined {
  const reference = textOf(values, 'arn', 'id');
  // An RDS instance's id is an opaque `db-…`, which tells a person nothing.
  const isOpaque = !reference || /^db-[A-Z\d]+$/.test(reference);
  return textOf(values, type.name) ?? (isOpaque ? undefined : lastSegment(reference));
}

export function cloudUses({ type, values }: Pick<CloudDatabase, 'type' | 'values'>): string[] {
  const group = textOf(values, type.parameterGroup);
  const arn = textOf(values, 'arn');
  return present([
    ...keyHandles(textOf(values, type.key)),
    ...scopeHandles(values),
    group && `parameters:${group}`,
    arn,
  ]);
}

export function assessCloud(database: CloudDatabase, fallbackName: string): Assessment {
  const { type, values, spell } = database;
  const name = cloudNameOf(database) ?? fallbackName;
  const wanted = textOf(values, type.version);
  const running = textOf(values, 'engine_version_actual') ?? wanted;
  const source = sourceOf(database);
  const parent = textOf(values, type.parent);
  const deletion = deletionOf(database, name);
  const restorable = hasBackups(database) ? time(values.latest_restorable_time) : undefined;
  const days = Number(values[type.backupDays ?? '']);
  const guard = type.guards?.find(path => values[path] === true) ?? type.guards?.[0];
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
        ? { value: values[guard] ? 'protected' : 'not protected', origin: code(spell(guard)) }
        : undefined,
    backups: describeBackups(database),
    hasBackup: hasBackups(database),
    lastBackup: restorable,
    recoveryWindow:
      restorable && days > 0 && days < 10_000
        ? {
            from: time(new Date(Date.parse(restorable) - days * DAY)) ?? restorable,
            to: restorable,
            continuous: true,
            backups: [],
          }
        : undefined,
    holdings: present([
      hasBackups(database) && {
        kind: 'backups',
        name: 'automated backups',
        fate: deletion.copies.some(copy => copy.continuous) ? 'survives' : 'deleted',
      },
      deletion.copies.some(copy => !copy.continuous) &&
        !source && { kind: 'backups', name: 'final snapshot', fate: 'survives' },
    ]),
    deletion,
    uses: cloudUses(database),
    facts: present([
      ...(type.guards ?? []),
      type.finalSnapshot?.skip,
      type.finalSnapshot?.name,
      ...(type.keptBackups ?? []).map(kept => kept.field),
      type.backupDays,
    ])
      .filter(path => values[path] !== undefined)
      .map(
        path => `${code(spell(path))} is ${values[path] === null ? 'not set' : code(values[path])}`,
      ),
  };
}

function redundancyLevel(value: Value): number {
  if (typeof value === 'string') return value === 'ZONAL' ? 0 : 1;
  return Number(value);
}

export function cloudSettings({ type, values, spell }: Omit<CloudDatabase, 'set'>): Setting[] {
  function setting(
    role: Setting['role'],
    path: string | undefined,
    level: (value: Value) => number | undefined = () => undefined,
  ): Setting | undefined {
    const value = path ? values[path] : undefined;
    return path && value !== undefined
      ? { role, field: spell(path), value, level: level(value) }
      : undefined;
  }
  const amount = (value: Value): number | undefined => (value === null ? undefined : Number(value));
  const { skip, name } = type.finalSnapshot ?? {};
  return present([
    ...(type.guards ?? []).map(path => setting('safeguard', path, Number)),
    setting('safeguard', skip, value => Number(value !== true)),
    !skip && setting('safeguard', name, value => Number(value !== null)),
    ...(type.keptBackups ?? [])
      .filter(kept => kept.field !== type.backupSwitch)
      .map(kept => setting('safeguard', kept.field, value => Number(value === kept.when))),
    setting('safeguard', type.backupSwitch, Number),
    setting('retain', 'deletion_policy', value =>
      Number(value === 'ABANDON' || value === 'PREVENT'),
    ),
    setting('backup-days', type.backupDays, amount),
    setting('version', type.version),
    ...(type.restarts ?? []).map(path => setting('restart', path)),
    setting('storage', type.storage, amount),
    ...(type.redundancy ?? []).map(path => setting('redundancy', path, redundancyLevel)),
  ]);
}
