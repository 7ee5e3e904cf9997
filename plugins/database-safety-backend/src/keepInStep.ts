import type { LifecycleService } from '@backstage/backend-plugin-api';
import type { Services } from './services';
import { SECOND } from './support/time';

/** Runs on every replica: follows the store, judges what nobody has asked for, and tells open pages. */
export function keepInStep(
  { fleet, logger, openPages }: Services,
  lifecycle: LifecycleService,
): void {
  let isBusy = false;
  let isFailing = false;
  async function tick(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    try {
      await fleet.current();
      await openPages.signal();
      isFailing = false;
    } catch (error) {
      if (!isFailing) logger.warn('Could not catch up with the store', error as Error);
      isFailing = true;
    }
    isBusy = false;
  }
  const timer = setInterval(tick, SECOND).unref();
  // Readiness waits for this, so that no request pays for it.
  lifecycle.addStartupHook(async () => void (await fleet.current()));
  lifecycle.addShutdownHook(() => clearInterval(timer));
}
