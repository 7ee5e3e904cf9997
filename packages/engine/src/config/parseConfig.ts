import { z } from 'zod';
import { isRecord } from '../support/json';

/** The outcome of reading config. Each problem names a key's path and the cause, and no value. */
export type ConfigResult<T> = { value: T; problems?: undefined } | { problems: string[] };

const KINDS: Record<string, string | undefined> = {
  string: 'text',
  array: 'a list',
  object: 'a map of keys',
};

function describe(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'too_small':
      return 'is empty';
    case 'unrecognized_keys':
      return `is not a known key; those here are ${Object.keys((issue.inst as z.ZodObject).shape).join(', ')}`;
    default:
      return undefined;
  }
}

/** In Backstage's config, null unsets a key. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([, member]) => member !== null);
  return Object.fromEntries(entries.map(([key, member]) => [key, withoutNulls(member)]));
}

/** Reads what stands under `databaseSafety`. */
export function parseConfig<T>(schema: z.ZodType<T>, section: unknown): ConfigResult<T> {
  const result = schema.safeParse(withoutNulls(section), { error: describe });
  if (result.success) return { value: result.data };
  const problems = result.error.issues.flatMap(issue => {
    const { path, message } = issue;
    const paths =
      issue.code === 'unrecognized_keys' ? issue.keys.map(key => [...path, key]) : [path];
    return paths.map(one => `'${z.core.toDotPath(['databaseSafety', ...one])}' ${message}`);
  });
  return { problems };
}
