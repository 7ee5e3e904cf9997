/**
 * Lets one cluster at a time write and be judged. A page view waits for whatever has been written,
 * so this keeps its wait to one cluster's news, however many clusters have some.
 */
export class WriteQueue {
  private last: Promise<unknown> = Promise.resolve();

  add(write: () => Promise<void>): Promise<void> {
    const written = this.last.then(write);
    this.last = written.catch(() => {});
    return written;
  }
}
