import { type CloudType, isDatabaseType } from '../cloud/CloudType';
import type { Setting } from '../databases/Assessment';
import { cloudSettings } from '../databases/cloudSettings';
import { kindOf } from '../kubernetes/kinds';
import type { PlanChange, ResourceState } from '../plans/Plan';
import { present } from '../support/collections';
import { code } from '../support/wording';
import { asCloudDatabase } from './KnownDatabase';

/** A setting that an update changes. */
export interface Edit {
  role: Setting['role'];
  field: string;
  from: Setting;
  to: Setting;
}

function settingsOf(
  state: ResourceState | undefined,
  change: PlanChange,
  type?: CloudType,
): Setting[] {
  if (state?.values && isDatabaseType(type))
    return cloudSettings(asCloudDatabase(type, change.type, state.values));
  const kind = state?.object && kindOf(state.object);
  return (state?.object && kind?.settings?.(kind.bodyOf(state.object), state.object)) ?? [];
}

function optionEdit(
  role: Setting['role'],
  field: string,
  option: PlanChange['protect'],
): Edit | undefined {
  const side = (value: boolean): Setting => ({ role, field, value, level: Number(value) });
  return option && { role, field, from: side(option.before), to: side(option.after) };
}

export function editsOf(change: PlanChange, type?: CloudType): Edit[] {
  if (change.action !== 'update' && change.action !== 'no-op') return [];
  const after = new Map(
    settingsOf(change.after, change, type).map(setting => [setting.field, setting]),
  );
  const before = settingsOf(change.before, change, type);
  const known = new Set(before.map(({ field }) => field));
  // An object lists a start-up parameter only once it is set.
  const unset = [...after.values()]
    .filter(({ role, field }) => change.before?.object && role === 'restart' && !known.has(field))
    .map(setting => ({ ...setting, value: null }));
  return present([
    ...[...before, ...unset].map(from => {
      const to = after.get(from.field);
      return to && { role: from.role, field: from.field, from, to };
    }),
    optionEdit('safeguard', 'protect', change.protect),
    optionEdit('retain', 'retainOnDelete', change.retainOnDelete),
  ]).filter(({ from, to }) => from.value !== to.value);
}

/** Whether an edit leaves less of something. */
export function lowers({ from, to }: Edit): boolean {
  return from.level !== undefined && to.level !== undefined && to.level < from.level;
}

export function describeEdit({ field, from, to }: Edit): string {
  const show = ({ value }: Setting): string => (value === null ? 'unset' : code(value));
  return `${code(field)} changes from ${show(from)} to ${show(to)}`;
}
