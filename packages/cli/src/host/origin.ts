import type { CiContext } from '../ci/CiContext';
import { pullRequestNumber, pullRequestRef } from '../ci/refs';
import type { Io } from '../Io';
import { warn } from '../output/warn';
import type { CodeHost, PullRequest } from './CodeHost';
import { HostError } from './HostError';

/** The pull request that the job's flags or variables name. */
export function namedPullRequest({ mergedFrom, ref }: CiContext): number | undefined {
  return pullRequestNumber(mergedFrom ?? ref);
}

/** The pull request that a job is for. A commit's message is no evidence, as an author writes it. */
export async function findPullRequest(
  host: CodeHost,
  context: CiContext,
): Promise<PullRequest | undefined> {
  const number = namedPullRequest(context);
  if (number) return { ...(await host.pullRequest(number)), number };
  const { mergedFrom, commit, branch } = context;
  if (mergedFrom || !commit || !branch) return undefined;
  const merged = await host.mergedAs(commit, branch);
  if (merged.length <= 1) return merged[0];
  const refs = merged.map(pull => pullRequestRef(pull.number)).join(', ');
  throw new HostError('refused', `Several pull requests were merged as this commit: ${refs}.`);
}

/** Whose change a plan is, and which pull request's merged form. What the host cannot tell is warned of. */
export async function traceOrigin(
  host: CodeHost | undefined,
  context: CiContext,
  io: Io,
): Promise<Pick<CiContext, 'author' | 'mergedFrom'>> {
  const { author, starter, mergedFrom } = context;
  const isNamed = namedPullRequest(context) !== undefined;
  const stated = { author: author ?? starter, mergedFrom };
  if (!host || (isNamed && author)) return stated;
  try {
    const pull = await findPullRequest(host, context);
    if (!pull) return stated;
    return {
      author: author ?? pull.author ?? starter,
      mergedFrom: isNamed ? mergedFrom : pullRequestRef(pull.number),
    };
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    const loss = isNamed
      ? 'Cannot tell who wrote the pull request, so whoever started the job counts as its author. Give --author.'
      : 'Cannot tell which pull request was merged, so its approvals will not carry to this plan, and its author is not known. Give --merged-from.';
    warn(io, `${error.message} ${loss}`);
    return stated;
  }
}
