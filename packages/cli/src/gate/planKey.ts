import { InputError } from '@database-safety/engine/internal';
import type { PlanKey, RootKey } from '@database-safety/plugin-database-safety-common';
import { posix } from 'node:path';
import type { CiContext } from '../ci/CiContext';
import { DEFAULT_NAME } from '../ci/readCiContext';

export function rootPath(...segments: string[]): string {
  return posix.join(...segments).replace(/(?<=.)\/$/, '');
}

export function requireRef({ ref }: CiContext): string {
  if (ref) return ref;
  throw new InputError(
    'Give --ref, such as pr-12. Only GitHub Actions, GitLab CI and Atlantis fill it in.',
  );
}

export function rootKey(context: CiContext): RootKey {
  const { repo = DEFAULT_NAME, root, workspace = DEFAULT_NAME } = context;
  if (!root) throw new InputError('Give --root, the folder that was planned, such as infra/prod.');
  return { repo, root: rootPath(root), workspace };
}

export function planKey(context: CiContext): PlanKey {
  return { ...rootKey(context), ref: requireRef(context) };
}
