/** What a CI system says about the job that it runs. */
export interface CiContext {
  repo?: string;
  ref?: string;
  root?: string;
  workspace?: string;
  commit?: string;
  /** The pull request's author. */
  author?: string;
  /** Whoever started the job, who stands in where no author is known. */
  starter?: string;
  url?: string;
  mergedFrom?: string;
  /** Set where the job is of a branch, which a pull request may have been merged into. */
  branch?: string;
}
