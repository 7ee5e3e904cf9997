import type { Recreation } from '../model/Assessment';
import type { DatabaseType } from '../model/CloudType';
import type { Family } from '../model/Family';
import { textOf, type Value, type Values } from '../model/values';
import type { Remedy, RemedyStep } from '../report';
import { asRecord, type Json, own } from '../support/json';
import { type Shape, text } from '../support/shape';
import { code } from '../support/wording';
import { attributesOf } from './attributes';
import type { CloudResource } from './CloudResource';

// What the families share whose Kubernetes objects stand for a cloud database.

export function databaseType({ types }: Family, name: string): DatabaseType {
  return types?.find(({ type }) => type === name) as DatabaseType;
}

/** Keeps those values of a body that the type's row names. */
export function valuesShape(type: DatabaseType): Shape<Values> {
  return raw => {
    const values: Values = {};
    for (const path of attributesOf(type)) {
      const value = own(asRecord(raw), path);
      const kept = typeof value === 'boolean' || typeof value === 'number' ? value : text(value);
      if (kept !== undefined && kept !== '') values[path] = kept;
    }
    return values;
  };
}

/** In a whole object, a field that is absent is unset rather than hidden. */
export function withUnset(type: DatabaseType, values: Values = {}): Values {
  return { ...Object.fromEntries(attributesOf(type).map(path => [path, null])), ...values };
}

/** The cheapest guard of such an object, which takes no call to its cloud. */
export function keptBy(step: RemedyStep): Remedy {
  return { summary: 'Keep the database when its object is deleted.', steps: [step] };
}

/** Turns dotted paths into the nested object that a patch takes. */
export function nested(settings: [path: string, value: Value][]): Json {
  const root: Json = {};
  for (const [path, value] of settings) {
    const steps = path.split('.');
    const parent = steps.slice(0, -1).reduce((inner, step) => (inner[step] ??= {}) as Json, root);
    parent[steps[steps.length - 1]] = value;
  }
  return root;
}

/** `ifEmpty` is what to say where its spec names no snapshot. */
export function recreationFrom({ type, values }: CloudResource, ifEmpty: string): Recreation {
  const source = textOf(values, type.restoreFrom);
  if (!source) return { startsFrom: 'empty', text: ifEmpty };
  const sentence = `Created again, it restores the snapshot ${code(source)}, without later writes.`;
  return { startsFrom: 'copy', source, text: sentence };
}
