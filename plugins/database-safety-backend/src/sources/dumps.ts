import type { DumpSource } from '@database-safety/plugin-database-safety-node';
import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import type { Settings } from '../settings';
import { paced } from '../support/pacing';

/** Where a cluster's dump comes from. Its bytes are fetched only if its time is new. */
export interface DumpOrigin {
  cluster: string;
  open(): Promise<{ observedAt: Date; bytes(): Promise<Uint8Array> }>;
}

const SLICE = 2 ** 20;

function* slicesOf(text: string): Generator<string> {
  for (let start = 0, end; start < text.length; start = end) {
    // A character of two code units stays whole.
    end = start + SLICE + ((text.codePointAt(start + SLICE - 1) ?? 0) > 0xffff ? 1 : 0);
    yield text.slice(start, end);
  }
}

async function encode(text: string): Promise<Uint8Array> {
  let [size, written] = [0, 0];
  await paced(slicesOf(text), slice => (size += Buffer.byteLength(slice)));
  const bytes = Buffer.alloc(size);
  await paced(slicesOf(text), slice => (written += bytes.write(slice, written)));
  return bytes;
}

export async function digestOf(bytes: Uint8Array): Promise<string> {
  const hash = createHash('sha256');
  const starts = Array.from({ length: Math.ceil(bytes.length / SLICE) }, (_, at) => at * SLICE);
  await paced(starts, start => hash.update(bytes.subarray(start, start + SLICE)));
  return hash.digest('hex');
}

function fileOrigin(cluster: string, path: string): DumpOrigin {
  return {
    cluster,
    open: async () => ({ observedAt: (await stat(path)).mtime, bytes: () => readFile(path) }),
  };
}

function moduleOrigin(source: DumpSource): DumpOrigin {
  return {
    cluster: source.cluster,
    async open() {
      const { content, observedAt } = await source.read();
      return { observedAt, bytes: () => encode(content) };
    },
  };
}

export function dumpOriginsOf(
  settings: Pick<Settings, 'clusters'>,
  added: DumpSource[],
): DumpOrigin[] {
  return [
    ...settings.clusters.flatMap(({ name, dump }) => (dump ? fileOrigin(name, dump) : [])),
    ...added.map(moduleOrigin),
  ];
}
