import { InputError } from '@backstage/errors';
import { z } from 'zod';
import { normalizeRef } from '../support/entityRefs';

/** Text that is safe to store and to show on one line. */
export function line(maxLength = 255): z.ZodString {
  return z
    .string({
      error: issue => (issue.input === undefined ? 'is missing' : 'must be given once, as text'),
    })
    .trim()
    .min(1, 'is empty')
    .max(maxLength, `is longer than ${maxLength} characters`)
    .regex(/^\P{Cc}*$/u, 'holds a control character');
}

/** CI templates pass an unset variable as an empty value. */
export function optional<T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> {
  return z.preprocess(value => (value === '' ? undefined : value), schema.optional());
}

export const entityRef = line().transform((value, context) => {
  const ref = normalizeRef(value);
  if (!ref) context.addIssue('is not an entity ref, such as component:default/orders');
  return ref ?? z.NEVER;
});

export const instant = line(40).refine(
  value => /^\d{4}-\d\d-\d\d/.test(value) && !Number.isNaN(Date.parse(value)),
  'is not a time such as 2026-01-15T10:00:00Z',
);

const withDefault = optional(line()).transform(value => value ?? 'default');

export const root = line(500).transform(path =>
  path.replace(/^\.\/(?=.)/, '').replace(/(?<=.)\/$/, ''),
);

export const rootKey = z.object({
  repo: withDefault,
  root: optional(root).transform(path => path ?? ''),
  workspace: withDefault,
});

export const planKey = rootKey.extend({ root, ref: line() });

export const reason = z
  .string('is missing')
  .trim()
  .min(1, 'is empty')
  .max(2_000, 'is longer than 2000 characters');

export function oneOf<const T extends string>(...values: [T, ...T[]]): z.ZodType<T> {
  return z.enum(values, { error: `must be one of ${values.join(', ')}` });
}

export const databaseQuery = z.object({
  id: optional(line(2_000)),
  q: optional(z.string().max(500, 'is too long')),
  verdict: optional(oneOf('destructive', 'unknown', 'caution', 'safe')),
  ifDeleted: optional(oneOf('lost', 'unknown', 'recoverable', 'blocked', 'kept')),
  owner: optional(line().transform(ref => normalizeRef(ref, 'group') ?? ref)),
  cluster: optional(line()),
  risk: optional(line()),
  unmatched: optional(oneOf('true', 'false').transform(value => value === 'true')),
  sort: optional(oneOf('verdict', 'name', 'owner', 'ifDeleted', 'lastBackup', 'risks')),
  order: optional(oneOf('asc', 'desc')),
  limit: optional(
    z.coerce
      .number('must be a number')
      .int('must be whole')
      .min(1, 'must be at least 1')
      .max(500, 'must be at most 500'),
  ),
  cursor: optional(line(8_000)),
});

/** Parses a query or a body. The error names the field, and never repeats its value. */
export function parse<T extends z.ZodType>(schema: T, input: unknown, name?: string): z.output<T> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const field = name ?? path.join('.');
  throw new InputError(field ? `\`${field}\` ${message}.` : 'The body must be a JSON object.');
}
