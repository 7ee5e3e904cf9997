/** One spelling for every system, so that one can end the plans that another submitted. */
export function pullRequestRef(number: number | string): string {
  return `pr-${number}`;
}

export function pullRequestNumber(ref: string | undefined): number | undefined {
  return Number(/^pr-(\d{1,15})$/.exec(ref ?? '')?.[1]) || undefined;
}

const QUEUE = 'queue/';

/**
 * A queue's branch has a new name on each attempt. Its plans also hold the changes that are ahead
 * in the queue, so they must not take the place of the pull request's own.
 */
export function queueRef(pullRef: string): string {
  return QUEUE + pullRef;
}

export function isQueueRef(ref: string): boolean {
  return ref.startsWith(QUEUE) && pullRequestNumber(ref.slice(QUEUE.length)) !== undefined;
}
