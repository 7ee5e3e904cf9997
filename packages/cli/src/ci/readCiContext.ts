import type { Io } from '../Io';
import { atlantisContext } from './atlantis';
import type { CiContext } from './CiContext';
import { githubContext } from './github';
import { gitlabContext } from './gitlab';

/** What the portal takes for a repository or workspace that is not given. */
export const DEFAULT_NAME = 'default';

type Field = 'repo' | 'ref' | 'root' | 'workspace' | 'commit' | 'author' | 'url';
type Flags = { [Flag in Field | 'project' | 'merged-from']?: string };

/** Flags win over the environment. Templates pass an unset variable as an empty value. */
export function readCiContext(flags: Flags, env: Io['env']): CiContext {
  const found = atlantisContext(env) ?? githubContext(env) ?? gitlabContext(env) ?? {};
  const pick = (field: Field): string | undefined =>
    flags[field]?.trim() || found[field] || undefined;
  const ref = pick('ref');
  const workspace = pick('workspace');
  const project = flags.project?.trim();
  const mergedFrom = flags['merged-from']?.trim() || found.mergedFrom;
  return {
    repo: pick('repo'),
    ref,
    root: pick('root'),
    // Not in the root, whose name config patterns and annotations match.
    workspace: project ? `${workspace ?? DEFAULT_NAME}:${project}` : workspace,
    commit: pick('commit'),
    author: pick('author'),
    starter: found.starter || undefined,
    url: pick('url'),
    mergedFrom: mergedFrom === ref ? undefined : mergedFrom,
    branch: found.branch || undefined,
  };
}
