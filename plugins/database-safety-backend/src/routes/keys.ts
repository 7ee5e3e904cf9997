import { InputError } from '@backstage/errors';
import type { RootKey } from '@database-safety/plugin-database-safety-common';
import { normalizeRef } from '../support/entityRefs';
import { FORMATS } from './contract/formats';

/** One root has one name, however CI writes its path. */
export function rootName(path: string): string {
  return path.replace(/^\.\/(?=.)/, '').replace(/(?<=.)\/$/, '');
}

export function withRootKey<T extends Partial<RootKey>>(input: T): T & RootKey {
  const { repo = 'default', root = '', workspace = 'default' } = input;
  return { ...input, repo, root: rootName(root), workspace };
}

export function requireEntityRef(text: string, field: string): string {
  const ref = normalizeRef(text.trim());
  if (!ref) throw new InputError(`\`${field}\` ${FORMATS['entity-ref'].complaint}.`);
  return ref;
}
