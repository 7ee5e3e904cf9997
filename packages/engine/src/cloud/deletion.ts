import type { Copy, Deletion } from '../model/Assessment';
import type { Aftermath } from '../model/CloudType';
import { sourceCopy } from '../model/consequence';
import { textOf, type Value } from '../model/values';
import type { Remedy, RemedyStep } from '../report';
import { present } from '../support/collections';
import { count, time } from '../support/shape';
import { code, codeList, sentences } from '../support/wording';
import { type CloudResource, hasBackups, isGuarding, sourceOf } from './CloudResource';
import { keyHandles, scopeHandles } from './references';

function blockOf(database: CloudResource): string | undefined {
  const { type, values, spell } = database;
  const guard = type.guards?.find(path => isGuarding(type, path, values[path]));
  if (guard) {
    const value = type.guardWhen?.[guard];
    const refused = sentences('refused', type.guardProviso);
    return value === undefined
      ? `${code(spell(guard))} is on, so the deletion is ${refused} and the data stays until someone turns it off.`
      : `${code(spell(guard))} is ${code(value)}, so the deletion is ${refused}.`;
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

function copiesOf(database: CloudResource, { copies = [] }: Aftermath): Copy[] {
  const { type, values } = database;
  const needs = [...keyHandles(textOf(values, type.key)), ...scopeHandles(values)];
  const source = sourceOf(database);
  if (source) return [sourceCopy(source)];

  const { skip, name } = type.finalSnapshot ?? {};
  const snapshot = textOf(values, name);
  const isTaken = snapshot && (!skip || values[skip] === false);
  return present<Copy>([
    isTaken && {
      kind: 'final-snapshot',
      name: snapshot,
      what: `the final snapshot ${code(snapshot)}, taken at the deletion`,
      needs,
    },
    ...copies.map(copy => ({ ...copy, needs: [...copy.needs, ...needs] })),
    ...(type.keptBackups ?? []).map(
      (kept): Copy | false | undefined =>
        values[kept.field] === kept.when &&
        (!kept.needsRetention || hasBackups(database)) && {
          kind: kept.needsRetention ? 'backups' : 'final-snapshot',
          what: kept.what,
          upTo: kept.needsRetention ? time(values.latest_restorable_time) : undefined,
          continuous: kept.needsRetention,
          keptDays: kept.needsRetention ? count(values[type.backupDays ?? '']) : kept.days,
          needs,
        },
    ),
  ]);
}

/** The deciding values that the input does not show. */
function hiddenPaths(database: CloudResource): string[] {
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
      const isUntold = kept.needsRetention && hasBackups(database) === undefined;
      return values[kept.field] === kept.when && isUntold && (type.backupSwitch ?? type.backupDays);
    }),
    ...(type.guards ?? []).filter(isHidden),
  ]);
}

/** The settings with which a deletion leaves a copy. */
function copySettingsOf({ type, values }: CloudResource, name: string): Record<string, Value> {
  const { skip, name: snapshot } = type.finalSnapshot ?? {};
  const snapshotName = `${name.replace(/[^a-zA-Z\d]+/g, '-').replace(/^-|-$/g, '')}-final`;
  return Object.fromEntries(
    present<[string, Value]>([
      skip && [skip, false],
      snapshot && [snapshot, textOf(values, snapshot) ?? snapshotName],
      ...(type.keptBackups ?? []).map((kept): [string, Value] => [kept.field, kept.when]),
    ]),
  );
}

/** Nothing where a type has no such setting. What its tool offers does not show in a plan. */
export function cheapestGuardOf(database: CloudResource, name: string): Remedy | undefined {
  const { guards: [guard] = [], guardWhen } = database.type;
  const settings = guard ? { [guard]: guardWhen?.[guard] ?? true } : copySettingsOf(database, name);
  if (!Object.keys(settings).length) return undefined;
  return {
    summary: guard ? 'Turn deletion protection on.' : 'Make a deletion leave a copy.',
    steps: [database.set('Set this in its configuration.', settings)],
  };
}

function safeguardsOf(database: CloudResource, name: string): RemedyStep[] {
  const settings = copySettingsOf(database, name);
  if (!Object.keys(settings).length) {
    return [{ text: 'If the deletion is meant, export the data first.' }];
  }
  const text =
    'If the deletion is meant, apply these settings first, on their own: a deletion obeys the settings from before the change.';
  return [database.set(text, settings)];
}

export function deletionOf(database: CloudResource, name: string): Deletion {
  const { type, values, spell } = database;
  const hidden = hiddenPaths(database);
  const aftermath = type.aftermath?.(values) ?? {};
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
    copies: copiesOf(database, aftermath),
    doubt: hidden.length
      ? `This input does not show ${codeList(hidden.map(spell))}, so what survives cannot be told; the plan as JSON does.`
      : aftermath.doubt,
    loss: aftermath.loss ?? (hidden.length || aftermath.doubt ? '' : loss),
    safeguards: safeguardsOf(database, name),
  };
}
