export interface PullRequest {
  number: number;
  /** Absent where the account was deleted. */
  author?: string;
  head?: string;
}

export interface Comment {
  id: number;
  body: string;
}

/** GitHub or GitLab, for the repository of the job. Each method may throw a `HostError`. */
export interface CodeHost {
  pullRequest(number: number): Promise<PullRequest>;
  /** The merged pull requests that brought `branch` to exactly this commit. */
  mergedAs(commit: string, branch: string): Promise<PullRequest[]>;
  /** The comments that the token's own account wrote. */
  ownComments(number: number): Promise<Comment[]>;
  addComment(number: number, body: string): Promise<void>;
  editComment(number: number, id: number, body: string): Promise<void>;
  deleteComment(number: number, id: number): Promise<void>;
}
