import type { Io } from '../Io';
import { atlantisContext } from './atlantis';
import type { CiContext } from './CiContext';
import { githubContext } from './github';
import { gitlabContext } from './gitlab';

/** Flags win over the environment. Templates pass an unset variable as an empty value. */
export function readCiContext(flags: CiContext, env: Io['env']): CiContext {
  const found = atlantisContext(env) ?? githubContext(env) ?? gitlabContext(env) ?? {};
  const pick = (field: keyof CiContext): string | undefined =>
    flags[field]?.trim() || found[field] || undefined;
  return {
    repo: pick('repo'),
    ref: pick('ref'),
    root: pick('root'),
    workspace: pick('workspace'),
    commit: pick('commit'),
    author: pick('author'),
    url: pick('url'),
  };
}
