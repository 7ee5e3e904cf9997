import { InputError } from '@database-safety/engine/internal';
import { parseArgs, type ParseArgsConfig } from 'node:util';

type Options = NonNullable<ParseArgsConfig['options']>;

export function parseArguments<T extends Options>(
  args: string[],
  options: T,
): ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const [cause] = (error as Error).message.split('. ');
    throw new InputError(`${cause}. See \`database-safety --help\`.`);
  }
}

export function oneOf<const T extends string>(
  flag: string,
  value: string | undefined,
  allowed: T[],
): T | undefined {
  if (value === undefined || allowed.includes(value as T)) return value as T | undefined;
  throw new InputError(`--${flag} must be one of ${allowed.join(', ')}.`);
}

const UNIT_MS: Record<string, number> = { ms: 1, s: 1_000, m: 60_000, h: 3_600_000 };
const MAX_HOURS = 168;

/** Reads `90s`, `30m` or `1h30m` as milliseconds. A bare number is seconds. */
export function parseDuration(flag: string, value: string): number {
  const text = /^\d+$/.test(value) ? `${value}s` : value;
  const terms = [...text.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/gy)];
  const total = terms.reduce((sum, [, amount, unit]) => sum + Number(amount) * UNIT_MS[unit], 0);
  const isWhole = terms.length > 0 && terms.map(([term]) => term).join('') === text;
  if (isWhole && total <= MAX_HOURS * UNIT_MS.h) return total;
  throw new InputError(`--${flag} must be a duration such as 90s or 30m, at most ${MAX_HOURS}h.`);
}

export function parseTimeout(value: string): number {
  const timeoutMs = parseDuration('timeout', value);
  if (!timeoutMs) throw new InputError('--timeout must be more than zero.');
  return timeoutMs;
}
