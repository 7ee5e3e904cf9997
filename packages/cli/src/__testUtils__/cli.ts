import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { run } from '../run';

export interface Invocation {
  stdin?: string | Buffer;
  env?: Record<string, string>;
  isTerminal?: boolean;
}

export async function cli(
  args: string[],
  { stdin = '', env = {}, isTerminal = false }: Invocation = {},
): Promise<{ code: number; out: string; err: string }> {
  const result = { out: '', err: '' };
  const code = await run(args, {
    env,
    isTerminal,
    stdin: () => Readable.from([Buffer.from(stdin)]),
    out: text => (result.out += text),
    err: text => (result.err += text),
  });
  return { code, ...result };
}

export function example(path: string): string {
  // eslint-disable-next-line no-restricted-syntax
  return join(__dirname, '../../../../examples', path);
}

export function readExample(path: string): string {
  return readFileSync(example(path), 'utf8');
}

const folder = mkdtempSync(join(tmpdir(), 'database-safety-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function scratch(name: string, content: string | Buffer): string {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}
