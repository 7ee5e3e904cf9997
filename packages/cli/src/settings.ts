import {
  InputError,
  type JudgeOptions,
  judgingSchema,
  parseConfig,
} from '@database-safety/engine/internal';
import yaml from 'js-yaml';
import { readInput } from './files';
import type { Io } from './Io';

function sectionOf(text: string): object {
  let document: { databaseSafety?: object } | undefined;
  try {
    document = yaml.load(text) as typeof document;
  } catch {
    throw new InputError('It is not valid YAML.');
  }
  if (!document?.databaseSafety) throw new InputError('It has no `databaseSafety` key.');
  return { ...document.databaseSafety };
}

/** Reads the rule settings from a file shaped like the portal's `app-config.yaml`. */
export function readSettings(path: string, io: Io): Promise<JudgeOptions> {
  return readInput(path, io, text => {
    const result = parseConfig(judgingSchema('cli'), sectionOf(text));
    if (result.problems) throw new InputError(`${result.problems.join('; ')}.`);
    return result.value;
  });
}
