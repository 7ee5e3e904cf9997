import { InputError } from '@database-safety/engine/internal';
import { parseArguments } from '../arguments';
import { readCiContext } from '../ci/readCiContext';
import { pullRequestRef } from '../ci/refs';
import { CONNECTION_OPTIONS } from '../gate/options';
import { catchFailure, exitAfterFailure } from '../gate/outage';
import { readPullReview } from '../gate/pullReview';
import { connectHost } from '../host/connectHost';
import { HostError } from '../host/HostError';
import { keepComment } from '../host/keepComment';
import { findPullRequest, namedPullRequest } from '../host/origin';
import { EXIT, type Io } from '../Io';
import { renderUncheckedMarkdown } from '../output/markdown';
import { renderReviewComment } from '../output/reviewComment';
import { warn } from '../output/warn';
import { connect } from '../portal/connect';
import type { PortalError } from '../portal/PortalError';

export async function commentCommand(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArguments(args, {
    ...CONNECTION_OPTIONS,
    ref: { type: 'string' },
    'merged-from': { type: 'string' },
  });
  if (positionals.length)
    throw new InputError('`comment` takes no file. It tells of all that was submitted.');
  const portal = connect(values, io);
  const host = connectHost(values, io);
  if (!host) throw new InputError('`comment` works only in GitHub Actions and GitLab CI.');
  const context = readCiContext(values, io.env);

  let number = namedPullRequest(context);
  let text: string | undefined;
  let failure: PortalError | undefined;
  const compose = async (pull: number, head: string | undefined): Promise<string> => {
    let composed = '';
    failure = await catchFailure(async () => {
      const key = { repo: context.repo, ref: pullRequestRef(pull) };
      composed = renderReviewComment(await readPullReview(portal, key, head), head);
    });
    return (text = failure ? renderUncheckedMarkdown(failure.message) : composed);
  };

  try {
    const pull = (number ??= (await findPullRequest(host, context))?.number);
    // The head is the host's, not the job's, so that a job of an earlier commit writes the same text.
    if (pull)
      await keepComment(host, pull, async () => compose(pull, (await host.pullRequest(pull)).head));
    io.out(
      pull
        ? `The comment on ${pullRequestRef(pull)} is up to date.\n`
        : 'This job has no pull request to comment on.\n',
    );
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    warn(io, `${error.message} The comment was NOT brought up to date.`);
    if (number)
      io.out(
        text ??
          (await compose(
            number,
            context.ref === pullRequestRef(number) ? context.commit : undefined,
          )),
      );
  }
  if (!failure) return EXIT.passes;
  return exitAfterFailure(
    failure,
    { failOpen: values['fail-open'], skipped: 'The review was NOT read.' },
    io,
  );
}
