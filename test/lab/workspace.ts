import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '../..');

const folders: string[] = [];

process.once('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** An empty folder that lasts as long as this process. */
export function scratchFolder(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), `database-safety-${name}-`));
  folders.push(folder);
  return folder;
}
