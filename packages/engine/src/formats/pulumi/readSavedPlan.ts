import type { PlanPart, Resource } from '../../model/Plan';
import type { Registry } from '../../model/Registry';
import { inventoryEntry } from '../../plans/inventory';
import type { RawState } from '../../plans/reduceChange';
import { asRecord, at, HIDDEN, isRecord, type Json } from '../../support/json';
import { listOf, text, time } from '../../support/shape';
import { changesOf, groupSteps } from './changes';
import { matters, readProperties } from './properties';
import { effectOf, needsProperties, type Step } from './Step';
import { parseUrn } from './urn';

type Sides = Pick<Step, 'old' | 'next'>;

export function isSavedPlan(document: Json): boolean {
  return 'resourcePlans' in document || at(document, 'manifest', 'magic') !== undefined;
}

function sides(before: Json | undefined, after: Json): Sides {
  return {
    old: before && { state: { attributes: before, complete: true } },
    next: { state: { attributes: after, complete: true } },
  };
}

/** The file has no old values, but a new one that `inputDiff` does not mention is also the old. */
function sidesOf(entry: Json, ops: string[], type: string, registry: Registry): Sides {
  if (!isRecord(entry.goal) || !ops.some(op => needsProperties(op, type, registry))) return {};
  const state = readProperties(entry.state);
  const diff = asRecord(entry.goal.inputDiff);
  const [adds, updates] = [readProperties(diff.adds), readProperties(diff.updates)];
  const deletes = Object.fromEntries((listOf(text)(diff.deletes) ?? []).map(key => [key, null]));
  const changed = { ...adds, ...updates, ...deletes };
  const after = { ...state, ...changed };
  if (ops.includes('same')) {
    // Here `state` is the old outputs. The provider sees no change, so only the order can differ.
    const isReordered = registry.type(type)?.role === 'parameters' && 'parameters' in updates;
    return isReordered ? sides(state, after) : {};
  }
  if (!Object.keys(state).length) return {};
  if (ops.includes('create')) return sides(undefined, after);

  const keys = Object.keys(changed);
  const before: Json = { ...state, ...Object.fromEntries(keys.map(key => [key, HIDDEN])) };
  if (!ops.includes('update')) return sides({ ...before, id: HIDDEN, arn: HIDDEN }, after);
  for (const [key, value] of Object.entries(updates)) {
    // A switch that is updated was the other way.
    if (typeof value === 'boolean') before[key] = !value;
  }
  // Beside a hidden old value, an edit would pass for no edit at all.
  const hidesEdit = keys.some(key => before[key] === HIDDEN && matters(key, type, registry));
  return sides(hidesEdit ? undefined : before, after);
}

function readEntry(address: string, entry: Json, registry: Registry): Step[] | undefined {
  const type = parseUrn(address)?.type;
  const ops = listOf(text)(entry.steps ?? []);
  if (!type || !ops || (!ops.length && !entry.goal)) return undefined;
  const component = isRecord(entry.goal) ? entry.goal.custom !== true : undefined;
  const values = sidesOf(entry, ops, type, registry);
  return ops.map(op => ({ op, address, type, component, ...values }));
}

/** What is known to be in force: all of an unchanged resource, and the rest of an updated one. */
function existingState(entry: Json, ops: string[]): RawState | undefined {
  const state = readProperties(entry.state);
  if (!Object.keys(state).length) return undefined;
  if (ops.includes('same')) return { attributes: state, complete: true };
  if (!ops.includes('update')) return undefined;
  const { adds, updates, deletes } = asRecord(at(entry, 'goal', 'inputDiff'));
  const keys = [
    ...Object.keys({ ...asRecord(adds), ...asRecord(updates) }),
    ...(listOf(text)(deletes) ?? []),
  ];
  return {
    attributes: { ...state, ...Object.fromEntries(keys.map(key => [key, HIDDEN])) },
    complete: true,
  };
}

/**
 * The file has no old state for what it deletes or replaces. If that may be a database there is no
 * inventory, since one without it would say that it does not exist.
 */
function inventoryOf(listed: Json, registry: Registry): Resource[] | undefined {
  const inventory: Resource[] = [];
  for (const [address, raw] of Object.entries(listed)) {
    const [entry, type = ''] = [asRecord(raw), parseUrn(address)?.type];
    const ops = listOf(text)(entry.steps) ?? [];
    const exists = ops.some(op => !['create', 'import', 'none'].includes(effectOf(op)));
    if (!exists || at(entry, 'goal', 'custom') === false || !registry.readsValuesOf(type)) continue;
    const state = existingState(entry, ops);
    const resource = inventoryEntry(
      { address, type, isProtected: at(entry, 'goal', 'protect') === true },
      () => state ?? { attributes: {}, complete: false },
      registry,
    );
    if (resource && !state) return undefined;
    if (resource) inventory.push(resource);
  }
  return inventory;
}

/** Reads the file of `preview --save-plan`. It has no summary, and a failed preview writes none. */
export function readSavedPlan(document: Json, registry: Registry): PlanPart {
  const listed = document.resourcePlans ?? {};
  const entries = Object.entries(asRecord(listed)).map(([urn, entry]) =>
    readEntry(urn, asRecord(entry), registry),
  );
  const isMalformed = !isRecord(listed) || entries.includes(undefined);
  return {
    tool: 'pulumi',
    format: 'json',
    plannedAt: time(at(document, 'manifest', 'time')),
    problem: isMalformed ? 'It holds entries that cannot be read.' : undefined,
    changes: changesOf(groupSteps(entries.flatMap(steps => steps ?? [])), registry),
    inventory: isMalformed ? undefined : inventoryOf(listed, registry),
  };
}
