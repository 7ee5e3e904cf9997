import type { Io } from '../Io';
import type { CiContext } from './CiContext';
import { pullRequestRef } from './refs';

export function atlantisContext(env: Io['env']): CiContext | undefined {
  if (!env.PULL_NUM || !env.BASE_REPO_OWNER || !env.BASE_REPO_NAME) return undefined;
  return {
    repo: `${env.BASE_REPO_OWNER}/${env.BASE_REPO_NAME}`,
    ref: pullRequestRef(env.PULL_NUM),
    root: env.REPO_REL_DIR,
    workspace: env.WORKSPACE,
    commit: env.HEAD_COMMIT,
    author: env.PULL_AUTHOR,
    url: env.PULL_URL,
  };
}
