import type { CodeHost, Comment, PullRequest } from './CodeHost';
import { HostApi, type HostSession } from './HostApi';

interface MergeRequest {
  iid: number;
  state?: string;
  author?: { username?: string } | null;
  sha?: string;
  merge_commit_sha?: string | null;
  squash_commit_sha?: string | null;
  target_branch?: string;
  target_project_id?: number;
}

interface Note {
  id: number;
  body?: string;
  author?: { id?: number };
}

const ACCESS = { name: 'GitLab', urlName: 'CI_API_V4_URL', tokenName: 'GITLAB_TOKEN' };

function pullRequestOf({ iid, author, sha }: MergeRequest): PullRequest {
  return { number: iid, author: author?.username, head: sha };
}

export class GitLab implements CodeHost {
  private readonly api: HostApi;
  private readonly project: string;
  private userId?: number;

  constructor(session: HostSession) {
    this.api = new HostApi(ACCESS, session);
    // A fork's pipeline runs in the fork, but its merge request belongs to the target.
    this.project = session.env.CI_MERGE_REQUEST_PROJECT_ID || session.env.CI_PROJECT_ID || '';
  }

  async pullRequest(number: number): Promise<PullRequest> {
    return pullRequestOf(await this.api.call<MergeRequest>('GET', this.pathOf(number)));
  }

  async mergedAs(commit: string, branch: string): Promise<PullRequest[]> {
    const related = await this.api.list<MergeRequest>(
      `/projects/${this.project}/repository/commits/${encodeURIComponent(commit)}/merge_requests`,
    );
    const found: PullRequest[] = [];
    for (const request of related) {
      const isMergedHere =
        request.state === 'merged' &&
        request.target_branch === branch &&
        String(request.target_project_id) === this.project;
      if (isMergedHere && (await this.endsIn(request, commit))) found.push(pullRequestOf(request));
    }
    return found;
  }

  async ownComments(number: number): Promise<Comment[]> {
    const userId = (this.userId ??= await this.ownId());
    // Oldest first, so that a new note does not shift the pages.
    const notes = await this.api.list<Note>(`${this.pathOf(number)}/notes?sort=asc`);
    return notes
      .filter(({ author }) => author?.id === userId)
      .map(({ id, body = '' }) => ({ id, body }));
  }

  async addComment(number: number, body: string): Promise<void> {
    await this.api.call('POST', `${this.pathOf(number)}/notes`, { body });
  }

  async editComment(number: number, id: number, body: string): Promise<void> {
    await this.api.call('PUT', `${this.pathOf(number)}/notes/${id}`, { body });
  }

  async deleteComment(number: number, id: number): Promise<void> {
    await this.api.call('DELETE', `${this.pathOf(number)}/notes/${id}`);
  }

  private pathOf(number: number): string {
    return `/projects/${this.project}/merge_requests/${number}`;
  }

  /** Whether merging a request that is related to the commit moved its target to that commit. */
  private async endsIn(request: MergeRequest, commit: string): Promise<boolean> {
    const made = request.merge_commit_sha || request.squash_commit_sha;
    if (made) return made === commit;
    if (request.sha === commit) return true;
    // A fast-forward train rebases, and no field names the result. It is the one related commit that
    // is not the request's own.
    const own = await this.api.list<{ id: string }>(`${this.pathOf(request.iid)}/commits`);
    return own.length > 0 && own.every(({ id }) => id !== commit);
  }

  private async ownId(): Promise<number> {
    const { id } = await this.api.call<{ id?: number }>('GET', '/user');
    if (!id) throw this.api.unexpected('no account for the token');
    return id;
  }
}
