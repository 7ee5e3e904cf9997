import { load, YAMLException } from 'js-yaml';
import { InputError } from './InputError';
import { LIMITS } from './limits';

const ALIAS = /(?:^|[\s[,])\*\w/g;

function checkAliases(source: string): void {
  let aliases = 0;
  for (const _ of source.matchAll(ALIAS)) {
    if (++aliases > LIMITS.yamlAliases) {
      throw new InputError(
        `A YAML document has more aliases than the limit of ${LIMITS.yamlAliases}.`,
      );
    }
  }
}

/** Parses one document. A failure gives only the line, as the parser's message quotes the input. */
export function parseYaml(source: string): { value: unknown } | { errorLine: number } {
  checkAliases(source);
  try {
    return { value: load(source, { json: true }) };
  } catch (error) {
    if (error instanceof YAMLException && !/maxDepth/.test(error.reason)) {
      return { errorLine: (error.mark?.line ?? 0) + 1 };
    }
    throw new InputError('A YAML document is nested deeper than the limit of 100 levels.');
  }
}
