import { once } from 'node:events';
import { basename, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { SerialQueue } from './SerialQueue';

/** What was read from some bytes: a little about the whole, and any number of small items. */
export interface Reading<Summary, Item> {
  summary: Summary;
  /** Good for one pass, which should be paced: items from a thread are parsed as they are taken. */
  items: Iterable<Item>;
}

export interface ReaderOptions<Options, Summary, Item> {
  /** Its options and its result must be JSON. */
  read: (body: Uint8Array, options: Options) => Reading<Summary, Item>;
  /** The file that exports `read` under its own name, from `src` and without an extension. */
  module: string;
  heapMegabytes?: number;
  timeoutSeconds: number;
}

/** Reading took too long or needed too much memory. */
export class ReadingLimitError extends Error {
  readonly name = 'ReadingLimitError';
}

/** Below this, even YAML is read without a pause, and in less time than a thread takes to start. */
const INLINE_BYTES = 96 * 1024;
const BATCH_CHARACTERS = 128 * 1024;
// eslint-disable-next-line no-restricted-syntax -- It is meant to be `src` or `dist`, whichever runs.
const CODE_ROOT = join(__dirname, '..');
/** `.ts` in development, and `.cjs.js` once built. */
const EXTENSION = basename(__filename).replace(/^[^.]*/, '');

// Batches are handed over as bytes, which costs the main thread nothing until it parses one.
const THREAD = `
  const { parentPort, workerData: { file, name, options } } = require('node:worker_threads');
  const read = require(file)[name];
  parentPort.once('message', body => {
    const { summary, items } = read(body, options);
    const batches = [];
    let batch = '';
    const close = () => {
      batches.push(new TextEncoder().encode('[' + batch.slice(1) + ']'));
      batch = '';
    };
    for (const item of items) {
      batch += ',' + JSON.stringify(item);
      if (batch.length > ${BATCH_CHARACTERS}) close();
    }
    close();
    parentPort.postMessage({ summary: JSON.stringify(summary), batches }, batches.map(one => one.buffer));
  });
  parentPort.postMessage('ready');
`;

function* itemsOf<Item>(batches: Uint8Array[]): Generator<Item> {
  const decoder = new TextDecoder();
  for (const batch of batches) yield* JSON.parse(decoder.decode(batch));
}

/** Reads large inputs in a thread, one at a time, so that the portal keeps answering. */
export class ThreadedReader<Options, Summary, Item> {
  private readonly queue = new SerialQueue();

  constructor(private readonly reader: ReaderOptions<Options, Summary, Item>) {}

  /** The body may be handed to the thread, and is then empty. */
  async read(body: Uint8Array, options: Options): Promise<Reading<Summary, Item>> {
    return body.byteLength < INLINE_BYTES
      ? this.reader.read(body, options)
      : this.queue.add(() => this.readInThread(body, options));
  }

  private async readInThread(body: Uint8Array, options: Options): Promise<Reading<Summary, Item>> {
    const { read, module, heapMegabytes } = this.reader;
    const worker = new Worker(THREAD, {
      eval: true,
      workerData: { file: join(CODE_ROOT, module + EXTENSION), name: read.name, options },
      resourceLimits: { maxOldGenerationSizeMb: heapMegabytes },
    });
    try {
      // In a backend that is bundled into one file, there is no module for a thread to load.
      const isReady = await once(worker, 'message').then(Boolean, () => false);
      return isReady ? await this.ask(worker, body) : read(body, options);
    } finally {
      await worker.terminate();
    }
  }

  private async ask(worker: Worker, body: Uint8Array): Promise<Reading<Summary, Item>> {
    const { heapMegabytes, timeoutSeconds } = this.reader;
    // A buffer this large has its memory to itself, so handing it over saves a copy.
    worker.postMessage(
      body,
      body.byteLength === body.buffer.byteLength ? [body.buffer as ArrayBuffer] : [],
    );
    try {
      const [{ summary, batches }] = await once(worker, 'message', {
        signal: AbortSignal.timeout(timeoutSeconds * 1_000),
      });
      return { summary: JSON.parse(summary), items: itemsOf(batches) };
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ABORT_ERR') {
        throw new ReadingLimitError(
          `Reading it takes longer than the limit of ${timeoutSeconds} seconds.`,
        );
      }
      if (code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      const limit = heapMegabytes ? `the limit of ${heapMegabytes} MB` : 'Node.js allows';
      throw new ReadingLimitError(`Reading it needs more memory than ${limit}.`);
    }
  }
}
