import { mapInSteps } from '@database-safety/engine/internal';
import { parseChunked, stringifyChunked } from '@discoveryjs/json-ext';
import { setImmediate } from 'node:timers/promises';
import { inSlices } from './pacing';

// A plan, its judgment and a root can each be tens of megabytes, too much for one pause.

const CHUNK_LENGTH = 256 * 1024;

async function* chunksOf(text: string): AsyncGenerator<string> {
  for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
    yield text.slice(start, start + CHUNK_LENGTH);
    await setImmediate();
  }
}

export function parseLarge<T>(text: string): T | Promise<T> {
  return text.length > CHUNK_LENGTH ? parseChunked(chunksOf(text)) : JSON.parse(text);
}

export async function stringifyLarge(value: unknown): Promise<string> {
  return (await inSlices(mapInSteps(stringifyChunked(value), chunk => chunk))).join('');
}
