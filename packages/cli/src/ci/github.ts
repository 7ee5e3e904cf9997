import { readFileSync } from 'node:fs';
import type { Io } from '../Io';
import type { CiContext } from './CiContext';
import { pullRequestRef, queueRef } from './refs';

interface PullRequest {
  number?: number | string;
  html_url?: string;
  user?: { login?: string };
  head?: { sha?: string };
}

interface WorkflowEvent {
  pull_request?: PullRequest;
  issue?: PullRequest & { pull_request?: unknown };
  merge_group?: { head_ref?: string };
  workflow_run?: {
    pull_requests?: PullRequest[];
    head_branch?: string;
    head_sha?: string;
    actor?: { login?: string };
  };
}

const QUEUE_BRANCH = /^(?:refs\/heads\/)?gh-readonly-queue\/.+\/pr-(\d+)-[\da-f]+$/;

/** A container may have the variables without the file that they point to. */
function readEvent(path: string | undefined): WorkflowEvent {
  try {
    return (path && JSON.parse(readFileSync(path, 'utf8'))) || {};
  } catch {
    return {};
  }
}

export function githubContext(env: Io['env']): CiContext | undefined {
  if (!env.GITHUB_ACTIONS) return undefined;
  const { pull_request, issue, merge_group, workflow_run: run } = readEvent(env.GITHUB_EVENT_PATH);
  const pull = pull_request ?? (issue?.pull_request ? issue : run?.pull_requests?.[0]);
  const number = pull?.number ?? /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? '')?.[1];
  const page = (path: string): string | undefined =>
    env.GITHUB_SERVER_URL && `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/${path}`;
  const job = {
    repo: env.GITHUB_REPOSITORY,
    // On a comment, GITHUB_SHA is the default branch's commit, which is not what was planned.
    commit: pull ? pull.head?.sha : (run?.head_sha ?? env.GITHUB_SHA),
    author: pull?.user?.login,
    starter: run?.actor?.login ?? env.GITHUB_ACTOR,
    url: pull?.html_url ?? page(number ? `pull/${number}` : `actions/runs/${env.GITHUB_RUN_ID}`),
  };
  if (number) return { ...job, ref: pullRequestRef(number) };
  // Only in this event did GitHub name the branch. In any other, whoever pushed it did.
  const [, queued] =
    (merge_group && QUEUE_BRANCH.exec(merge_group.head_ref ?? env.GITHUB_REF ?? '')) ?? [];
  if (queued) {
    const mergedFrom = pullRequestRef(queued);
    return { ...job, ref: queueRef(mergedFrom), mergedFrom };
  }
  const ref = run?.head_branch ?? env.GITHUB_REF_NAME;
  return { ...job, ref, branch: env.GITHUB_REF_TYPE === 'tag' ? undefined : ref };
}
