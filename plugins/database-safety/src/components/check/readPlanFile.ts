import { isGzip } from '@database-safety/engine/internal';

export const MAX_MEGABYTES = 200;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

/** A file's bytes, unpacked if it is gzip, or else what is wrong with it. */
export async function readPlanFile(file: Blob): Promise<Uint8Array | 'tooLarge' | 'unreadable'> {
  if (file.size > MAX_BYTES) return 'tooLarge';
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return isGzip(bytes) ? await gunzip(file) : bytes;
  } catch {
    return 'unreadable';
  }
}

async function gunzip(file: Blob): Promise<Uint8Array | 'tooLarge'> {
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    // A small file can unpack to more than the tab can hold.
    if (size > MAX_BYTES) {
      await reader.cancel();
      return 'tooLarge';
    }
    chunks.push(part.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
