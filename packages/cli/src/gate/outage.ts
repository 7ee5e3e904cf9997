import { EXIT, type Io } from '../Io';
import { warn } from '../output/warn';
import { PortalError } from '../portal/PortalError';

/** Runs requests, and returns the portal's failure instead of throwing it. */
export async function catchFailure(work: () => Promise<void>): Promise<PortalError | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof PortalError) return error;
    throw error;
  }
}

/** Reports a failure, and returns its exit code. `skipped` says what did not happen. */
export function exitAfterFailure(
  failure: PortalError,
  { failOpen, skipped }: { failOpen: boolean | undefined; skipped: string },
  io: Io,
): number {
  warn(io, failure.message);
  if (!failOpen) return EXIT.unreachable;
  if (failure.kind !== 'unreachable') {
    warn(io, '--fail-open does not apply: it covers only a portal that cannot be reached.');
    return EXIT.unreachable;
  }
  warn(io, `WARNING: FAILING OPEN. ${skipped} Passing only because of --fail-open.`);
  return EXIT.passes;
}
