import { join } from 'node:path';
import { attempt } from '../lab/execute.ts';

export interface Cost {
  /** User and system time of all threads, in milliseconds. */
  cpu: number;
  /** Resident, in megabytes. */
  peak: number;
}

const TIMED = 'TIMEFORMAT="cpu %3U %3S"; time "$@" >/dev/null';

/** What one whole Node process costs, from its start to its exit. */
export async function processCost(args: string[], expectedCode = 0): Promise<Cost> {
  const node = [process.execPath, '--require', join(import.meta.dirname, 'reportPeak.cjs')];
  const { code, stderr } = await attempt('bash', ['-c', TIMED, 'bash', ...node, ...args], {
    env: { PATH: process.env.PATH },
  });
  const [, peak, user, system] = /^peak (\d+)\ncpu (\S+) (\S+)$/m.exec(stderr) ?? [];
  if (code !== expectedCode || !peak)
    throw new Error(`${args.join(' ')} exited ${code}:\n${stderr}`);
  return { cpu: (Number(user) + Number(system)) * 1_000, peak: Number(peak) / 1_024 };
}
