import { MARKER } from '../output/markdown';
import type { CodeHost } from './CodeHost';
import { HostError } from './HostError';

const MAX_ROUNDS = 8;

/** Another job may have deleted the comment since it was listed. */
async function unlessGone(write: Promise<void>): Promise<boolean> {
  try {
    await write;
    return true;
  } catch (error) {
    if (error instanceof HostError && error.kind === 'absent') return false;
    throw error;
  }
}

/**
 * Leaves a pull request with one comment of ours, which says what `compose` says now.
 *
 * Neither host has a lock or a conditional write, so every write is followed by composing and listing
 * again. Whichever job writes last then finds that its text is outdated or its comment a duplicate.
 */
export async function keepComment(
  host: CodeHost,
  number: number,
  compose: () => Promise<string>,
): Promise<void> {
  let written: string | undefined;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const text = await compose();
    const [kept, ...duplicates] = (await host.ownComments(number))
      .filter(({ body }) => body.startsWith(MARKER))
      .sort((one, other) => one.id - other.id);
    // Where another text has replaced ours, its job checks it. Writing again would only fight that job.
    const isSettled = kept
      ? !duplicates.length && [kept.body.trim(), written].includes(text.trim())
      : written === text.trim();
    if (isSettled) return;
    if (!kept) await host.addComment(number, text);
    else if (!(await unlessGone(host.editComment(number, kept.id, text)))) continue;
    written = text.trim();
    for (const { id } of duplicates) await unlessGone(host.deleteComment(number, id));
  }
  throw new HostError('refused', `The comment did not settle in ${MAX_ROUNDS} attempts.`);
}
