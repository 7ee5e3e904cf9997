import type { Io } from '../Io';
import type { CiContext } from './CiContext';
import { pullRequestRef } from './refs';

export function gitlabContext(env: Io['env']): CiContext | undefined {
  if (!env.GITLAB_CI) return undefined;
  const { CI_MERGE_REQUEST_IID: number, CI_MERGE_REQUEST_PROJECT_URL: project } = env;
  return {
    // A fork's pipeline runs in the fork, but its merge request belongs to the target.
    repo: env.CI_MERGE_REQUEST_PROJECT_PATH || env.CI_PROJECT_PATH,
    ref: number ? pullRequestRef(number) : env.CI_COMMIT_REF_NAME,
    commit: env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || env.CI_COMMIT_SHA,
    // No variable names the merge request's author, and a commit's author is free text.
    starter: env.GITLAB_USER_LOGIN,
    branch: number ? undefined : env.CI_COMMIT_BRANCH,
    url: number && project ? `${project}/-/merge_requests/${number}` : env.CI_PIPELINE_URL,
  };
}
