import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const HOST_TOKEN = 'host-secret';

export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Pull {
  number: number;
  author: string;
  /** Its own, the head last. */
  commits: string[];
  base?: string;
  isElsewhere?: boolean;
  /** How it was merged, and where that moved its base to. */
  merged?: { by: 'merge' | 'squash' | 'rebase'; as: string };
}

const ACCOUNTS = ['github-actions[bot]', 'ana', 'other[bot]'];
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };
const PAGE_SIZE = 2;

/** The pull requests and comments of `acme/infra` on loopback, as each host's REST API gives them. */
export class FakeHost {
  url = '';
  mayWrite = true;
  readonly kind: 'github' | 'gitlab';
  readonly pulls: Pull[] = [];
  readonly requests: string[] = [];
  comments: { id: number; pull: number; by: string; body: string }[] = [];
  /** Sees each request first. It may hold it up, or answer in the host's place. */
  intercept?: (route: string) => Promise<Reply | void> | Reply | void;
  private lastId = 0;

  private readonly server = createServer(async (request, response) => {
    const url = new URL(request.url!, this.url);
    const body = await text(request);
    const route = `${request.method} ${url.pathname}`;
    this.requests.push(route);
    const reply =
      (await this.intercept?.(route)) ?? this.answer(request, url, JSON.parse(body || '{}').body);
    response.writeHead(reply.status, reply.headers).end(JSON.stringify(reply.body));
  });

  constructor(kind: FakeHost['kind']) {
    this.kind = kind;
  }

  async start(): Promise<this> {
    await new Promise<void>(done => this.server.listen(0, '127.0.0.1', done));
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    this.server.close();
  }

  /** The variables of a job that `merger` started, for a pull request or else for `main`. */
  job(commit: string, pull?: number): Record<string, string> {
    if (this.kind === 'github')
      return {
        GITHUB_ACTIONS: 'true',
        GITHUB_API_URL: `${this.url}/api/v3`,
        GITHUB_GRAPHQL_URL: `${this.url}/api/graphql`,
        GITHUB_TOKEN: HOST_TOKEN,
        GITHUB_REPOSITORY: 'acme/infra',
        GITHUB_ACTOR: 'merger',
        GITHUB_SHA: commit,
        GITHUB_REF: pull ? `refs/pull/${pull}/merge` : 'refs/heads/main',
        GITHUB_REF_NAME: pull ? `${pull}/merge` : 'main',
      };
    return {
      GITLAB_CI: 'true',
      CI_API_V4_URL: `${this.url}/api/v4`,
      GITLAB_TOKEN: HOST_TOKEN,
      CI_PROJECT_ID: '5',
      CI_PROJECT_PATH: 'acme/infra',
      GITLAB_USER_LOGIN: 'merger',
      CI_COMMIT_SHA: commit,
      ...(pull
        ? { CI_MERGE_REQUEST_IID: String(pull), CI_MERGE_REQUEST_PROJECT_ID: '5' }
        : { CI_COMMIT_BRANCH: 'main', CI_COMMIT_REF_NAME: 'main' }),
    };
  }

  addComment(pull: number, body: string, by = ACCOUNTS[0]): void {
    this.comments.push({ id: ++this.lastId, pull, by, body });
  }

  private answer({ method, headers }: IncomingMessage, url: URL, body: string): Reply {
    if (headers.authorization !== `Bearer ${HOST_TOKEN}`)
      return { status: 401, body: { message: `Bad credentials: ${headers.authorization}` } };
    const isGitHub = this.kind === 'github';
    if (isGitHub && url.pathname === '/api/graphql')
      return { status: 200, body: { data: { viewer: { login: ACCOUNTS[0] } } } };
    if (!isGitHub && url.pathname === '/api/v4/user') return { status: 200, body: { id: 1 } };
    if (method !== 'GET' && !this.mayWrite)
      return {
        status: 403,
        body: isGitHub
          ? { message: 'Resource not accessible by integration' }
          : { error: 'insufficient_scope' },
      };
    if (isGitHub && body?.length > 65_536)
      return { status: 422, body: { message: 'Validation Failed' } };

    const match = (github: string, gitlab: string) =>
      new RegExp(
        `^${isGitHub ? `/api/v3/repos/acme/infra/${github}` : `/api/v4/projects/5/${gitlab}`}$`,
      ).exec(url.pathname)?.[1];
    const shown = (pull: Pull) =>
      isGitHub ? asPull(pull, headers['x-github-api-version']) : asMergeRequest(pull);

    const commit = match('commits/(\\w+)/pulls', 'repository/commits/(\\w+)/merge_requests');
    if (commit)
      return page(
        url,
        this.pulls.filter(one => [...one.commits, one.merged?.as].includes(commit)).map(shown),
      );
    const pullAt = (github: string, gitlab: string) =>
      this.pulls.find(({ number }) => number === Number(match(github, gitlab)));
    const asked = pullAt('pulls/(\\d+)', 'merge_requests/(\\d+)');
    if (asked) return { status: 200, body: shown(asked) };
    const listed = pullAt('pulls/(\\d+)/commits', 'merge_requests/(\\d+)/commits');
    if (listed)
      return page(
        url,
        listed.commits.map(id => ({ id })),
      );

    const thread = pullAt('issues/(\\d+)/comments', 'merge_requests/(\\d+)/notes');
    if (thread && method === 'POST') {
      this.addComment(thread.number, body.trim());
      return { status: 201, body: { id: this.lastId } };
    }
    if (thread) {
      const comments = this.comments
        .filter(({ pull }) => pull === thread.number)
        .map(one => ({
          id: one.id,
          body: one.body,
          ...(isGitHub
            ? { user: { login: one.by } }
            : { author: { id: ACCOUNTS.indexOf(one.by) + 1 } }),
        }));
      return page(
        url,
        isGitHub || url.searchParams.get('sort') === 'asc' ? comments : comments.reverse(),
      );
    }
    const id = Number(match('issues/comments/(\\d+)', 'merge_requests/\\d+/notes/(\\d+)'));
    const comment = this.comments.find(one => one.id === id);
    if (comment && method === 'DELETE') {
      this.comments = this.comments.filter(one => one !== comment);
      return { status: 204 };
    }
    if (!comment || method !== (isGitHub ? 'PATCH' : 'PUT')) return NOT_FOUND;
    comment.body = body.trim();
    return { status: 200, body: { id } };
  }
}

function page(url: URL, items: unknown[]): Reply {
  const number = Number(url.searchParams.get('page') ?? 1);
  const link = (to: number, rel: string) => {
    url.searchParams.set('page', String(to));
    return `<${url}>; rel="${rel}"`;
  };
  const links = [
    link(1, 'first'),
    ...(items.length > number * PAGE_SIZE ? [link(number + 1, 'next')] : []),
  ];
  return {
    status: 200,
    body: items.slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE),
    headers: { link: links.join(', ') },
  };
}

function asPull(
  { number, author, commits, base = 'main', isElsewhere, merged }: Pull,
  version: unknown,
): object {
  return {
    number,
    user: { login: author },
    head: { sha: commits.at(-1) },
    base: { ref: base, repo: { full_name: isElsewhere ? 'fork/infra' : 'acme/infra' } },
    merged_at: merged ? '2026-01-01T00:00:00Z' : null,
    // Before the merge it names a trial merge.
    ...(version === '2022-11-28' && { merge_commit_sha: merged?.as ?? commits.at(-1) }),
  };
}

function asMergeRequest({
  number,
  author,
  commits,
  base = 'main',
  isElsewhere,
  merged,
}: Pull): object {
  return {
    iid: number,
    state: merged ? 'merged' : 'opened',
    author: { username: author },
    sha: commits.at(-1),
    target_branch: base,
    target_project_id: isElsewhere ? 6 : 5,
    merge_commit_sha: merged?.by === 'merge' ? merged.as : null,
    squash_commit_sha: merged?.by === 'squash' ? merged.as : null,
  };
}
