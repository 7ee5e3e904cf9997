import type { CodeHost, Comment, PullRequest } from './CodeHost';
import { HostApi, type HostSession } from './HostApi';

interface Pull {
  number: number;
  user?: { login?: string } | null;
  head?: { sha?: string };
  base?: { ref?: string; repo?: { full_name?: string } };
  merged_at?: string | null;
  merge_commit_sha?: string | null;
}

interface IssueComment {
  id: number;
  body?: string;
  user?: { login?: string } | null;
}

const ACCESS = {
  name: 'GitHub',
  urlName: 'GITHUB_API_URL',
  tokenName: 'GITHUB_TOKEN',
  // The next version has no `merge_commit_sha`.
  headers: { accept: 'application/vnd.github+json', 'x-github-api-version': '2022-11-28' },
};

function pullRequestOf({ number, user, head }: Pull): PullRequest {
  return { number, author: user?.login, head: head?.sha };
}

export class GitHub implements CodeHost {
  private readonly api: HostApi;
  private readonly repository: string;
  private readonly path: string;
  private readonly graphqlUrl: string;
  private login?: string;

  constructor(session: HostSession) {
    this.api = new HostApi(ACCESS, session);
    this.repository = session.env.GITHUB_REPOSITORY ?? '';
    this.path = `/repos/${this.repository}`;
    this.graphqlUrl = session.env.GITHUB_GRAPHQL_URL || '/graphql';
  }

  async pullRequest(number: number): Promise<PullRequest> {
    return pullRequestOf(await this.api.call<Pull>('GET', `${this.path}/pulls/${number}`));
  }

  /** After a merge, a squash and a rebase alike, `merge_commit_sha` is where the base was moved to. */
  async mergedAs(commit: string, branch: string): Promise<PullRequest[]> {
    const pulls = await this.api.list<Pull>(
      `${this.path}/commits/${encodeURIComponent(commit)}/pulls`,
    );
    return pulls
      .filter(pull => pull.merged_at && pull.merge_commit_sha === commit)
      .filter(({ base }) => base?.ref === branch && base.repo?.full_name === this.repository)
      .map(pullRequestOf);
  }

  async ownComments(number: number): Promise<Comment[]> {
    const login = (this.login ??= await this.ownLogin());
    const comments = await this.api.list<IssueComment>(`${this.path}/issues/${number}/comments`);
    return comments
      .filter(({ user }) => user?.login === login)
      .map(({ id, body = '' }) => ({ id, body }));
  }

  async addComment(number: number, body: string): Promise<void> {
    await this.api.call('POST', `${this.path}/issues/${number}/comments`, { body });
  }

  async editComment(_: number, id: number, body: string): Promise<void> {
    await this.api.call('PATCH', `${this.path}/issues/comments/${id}`, { body });
  }

  async deleteComment(_: number, id: number): Promise<void> {
    await this.api.call('DELETE', `${this.path}/issues/comments/${id}`);
  }

  /** `GET /user` refuses the token of a job or an app. */
  private async ownLogin(): Promise<string> {
    const { data } = await this.api.call<{ data?: { viewer?: { login?: string } } }>(
      'POST',
      this.graphqlUrl,
      { query: '{ viewer { login } }' },
    );
    if (!data?.viewer?.login) throw this.api.unexpected('no account for the token');
    return data.viewer.login;
  }
}
