import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const START_TIMEOUT_MS = 180_000;
const STOP_TIMEOUT_MS = 10_000;
const LOG_KEPT = 4_000_000;

const running = new Set<Daemon>();

// A detached group would outlive a test run that crashes or is interrupted.
process.prependOnceListener('exit', () => running.forEach(daemon => daemon.signal('SIGKILL')));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

/** A server in a process group of its own, so that whatever it starts ends with it. */
export class Daemon {
  /** The end of what it has printed. */
  log = '';
  private readonly name: string;
  private readonly child: ChildProcess;
  private readonly ended: Promise<void>;

  constructor(command: string, args: string[], options: SpawnOptions = {}) {
    this.name = basename(command);
    this.child = spawn(command, args, {
      ...options,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    running.add(this);
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', chunk => this.record(chunk));
    }
    this.ended = new Promise<void>(resolve => {
      this.child.once('exit', () => resolve());
      this.child.once('error', error => resolve(this.record(error.message)));
    }).then(() => {
      this.signal('SIGKILL');
      running.delete(this);
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  get isRunning(): boolean {
    return running.has(this);
  }

  /** Polls until `probe` gives a truthy value. If it never does, stops and throws with the log. */
  async waitFor<T>(what: string, probe: () => Promise<T | false | undefined>): Promise<T> {
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (this.isRunning && Date.now() < deadline) {
      const result = await probe().catch(() => undefined);
      if (result) return result;
      await sleep(200);
    }
    await this.stop();
    throw new Error(`Gave up on ${what}. The log of ${this.name} ends:\n${this.log.slice(-4000)}`);
  }

  /** Sends the signal and waits for the end. A process that ignores it is killed. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.signal(signal);
    await Promise.race([this.ended, sleep(STOP_TIMEOUT_MS, null, { ref: false })]);
    this.signal('SIGKILL');
    await this.ended;
  }

  signal(signal: NodeJS.Signals): void {
    try {
      // Once it has ended, its id may belong to another process.
      if (this.pid && this.isRunning) process.kill(-this.pid, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  }

  private record(text: string): void {
    this.log += text;
    if (this.log.length > 2 * LOG_KEPT) this.log = this.log.slice(-LOG_KEPT);
  }
}
