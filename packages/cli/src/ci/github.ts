import { readFileSync } from 'node:fs';
import type { Io } from '../Io';
import { type CiContext, pullRequestRef } from './CiContext';

interface PullRequest {
  number?: number | string;
  html_url?: string;
  user?: { login?: string };
  head?: { sha?: string };
}

interface WorkflowEvent {
  pull_request?: PullRequest;
  issue?: PullRequest & { pull_request?: unknown };
  workflow_run?: {
    pull_requests?: PullRequest[];
    head_branch?: string;
    head_sha?: string;
    actor?: { login?: string };
  };
}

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
  const { pull_request, issue, workflow_run: run } = readEvent(env.GITHUB_EVENT_PATH);
  const pull = pull_request ?? (issue?.pull_request ? issue : run?.pull_requests?.[0]);
  const number = pull?.number ?? /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? '')?.[1];
  const page = (path: string): string | undefined =>
    env.GITHUB_SERVER_URL && `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/${path}`;
  return {
    repo: env.GITHUB_REPOSITORY,
    ref: number ? pullRequestRef(number) : (run?.head_branch ?? env.GITHUB_REF_NAME),
    // On a comment, GITHUB_SHA is the default branch's commit, which is not what was planned.
    commit: pull ? pull.head?.sha : (run?.head_sha ?? env.GITHUB_SHA),
    author: pull?.user?.login ?? run?.actor?.login ?? env.GITHUB_ACTOR,
    url: pull?.html_url ?? page(number ? `pull/${number}` : `actions/runs/${env.GITHUB_RUN_ID}`),
  };
}
