import type { GateAnswer } from '@database-safety/plugin-database-safety-common';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PortalError } from '../portal/PortalError';
import { catchFailure } from './outage';
import type { Question, RootAnswer } from './questions';

const FIRST_POLL_MS = 1_000;
const MAX_POLL_MS = 10_000;
const MAX_OUTAGE_MS = 5 * 60_000;

export interface GateResult {
  /** The last answer for each root that got one. */
  answers: RootAnswer[];
  /** Why the last round was cut short. */
  failure?: PortalError;
}

export function isAwaiting({ allowed, status }: GateAnswer): boolean {
  return !allowed && status === 'awaiting';
}

/** Asks for every root, and again for up to `waitMs` while only decisions are missing. */
export async function askGate(
  questions: Question[],
  waitMs: number,
  onWait: (awaiting: RootAnswer[]) => void,
): Promise<GateResult> {
  const deadline = Date.now() + waitMs;
  const answers: RootAnswer[] = [];
  let answeredAt = Date.now();
  for (let round = 0; ; round++) {
    // Roots that passed are asked again, as an approval can be revoked during the wait.
    const failure = await catchFailure(async () => {
      for (const [index, ask] of questions.entries()) answers[index] = await ask();
    });
    if (!failure) answeredAt = Date.now();
    const blocked = answers.filter(({ allowed }) => !allowed);
    const canChange = failure
      ? failure.isTransient &&
        (round > 0 || blocked.length > 0) &&
        Date.now() - answeredAt < MAX_OUTAGE_MS
      : blocked.length > 0;
    const left = deadline - Date.now();
    if (!canChange || !blocked.every(isAwaiting) || left <= 0) return { answers, failure };
    if (round === 0) onWait(blocked);
    await sleep(Math.min(FIRST_POLL_MS * 1.5 ** round, MAX_POLL_MS, left));
  }
}
