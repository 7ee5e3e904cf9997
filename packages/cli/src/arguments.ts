import { InputError } from '@database-safety/engine';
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
