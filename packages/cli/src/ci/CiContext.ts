/** What a CI system says about the job that it runs. */
export interface CiContext {
  repo?: string;
  ref?: string;
  root?: string;
  workspace?: string;
  commit?: string;
  author?: string;
  url?: string;
}

/** One spelling for every system, so that one can end the plans that another submitted. */
export function pullRequestRef(number: number | string): string {
  return `pr-${number}`;
}
