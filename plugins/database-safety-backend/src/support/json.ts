import { parseChunked, stringifyChunked } from '@discoveryjs/json-ext';
import { buffer } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { Slices } from './pacing';

// A plan, its judgment and a root can each be tens of megabytes, too much for one pause.

const CHUNK_LENGTH = 128 * 1024;
/** Longer JSON is stored as this, followed by its gzip in base64. */
const PACKED = 'gzip:';
const LONGEST_UNPACKED = 1024 * 1024;

async function* paceChunks<Chunk>(chunks: Iterable<Chunk>): AsyncGenerator<Chunk> {
  const slices = new Slices();
  for (const chunk of chunks) {
    yield chunk;
    if (slices.isOver) await slices.next();
  }
}

function* cut(text: string): Iterable<string> {
  for (let start = 0; start < text.length; start += CHUNK_LENGTH)
    yield text.slice(start, start + CHUNK_LENGTH);
}

export function jsonStream(value: unknown): Readable {
  return Readable.from(paceChunks(stringifyChunked(value)));
}

export async function toColumn(value: unknown): Promise<string> {
  let text = '';
  for await (const chunk of paceChunks(stringifyChunked(value))) {
    text += chunk;
    if (text.length <= LONGEST_UNPACKED) continue;
    const packed = await buffer(jsonStream(value).pipe(createGzip({ level: 1 })));
    return PACKED + packed.toString('base64');
  }
  return text;
}

export function fromColumn<T>(text: string): T | Promise<T> {
  if (text.startsWith(PACKED)) {
    const packed = Buffer.from(text.slice(PACKED.length), 'base64');
    return parseChunked(createGunzip({ chunkSize: CHUNK_LENGTH }).end(packed));
  }
  return text.length > LONGEST_UNPACKED ? parseChunked(paceChunks(cut(text))) : JSON.parse(text);
}
