import { parseTimeout } from '../arguments';
import type { Io } from '../Io';
import { warn } from '../output/warn';
import type { CodeHost } from './CodeHost';
import { GitHub } from './GitHub';
import { GitLab } from './GitLab';
import type { HostSession } from './HostApi';

/** Room to sit out a rate limit of a minute. */
const DEFAULT_TIMEOUT = '2m';

/** The host whose job this is. Nothing is sent, and no token is needed, until it is asked. */
export function connectHost(flags: { timeout?: string }, io: Io): CodeHost | undefined {
  const session: HostSession = {
    env: io.env,
    timeoutMs: parseTimeout(flags.timeout ?? DEFAULT_TIMEOUT),
    onRetry: error => warn(io, `${error.message} Trying again.`),
  };
  if (io.env.GITHUB_ACTIONS) return new GitHub(session);
  return io.env.GITLAB_CI ? new GitLab(session) : undefined;
}
