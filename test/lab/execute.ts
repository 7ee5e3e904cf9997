import { execFile, type ExecFileOptions } from 'node:child_process';

export interface Outcome {
  code: number;
  stdout: string;
  stderr: string;
}

type Options = Omit<ExecFileOptions, 'encoding'>;

/** Runs a program to its end without blocking, as servers in this process must keep answering. */
export function attempt(command: string, args: string[], options: Options = {}): Promise<Outcome> {
  const limits = { timeout: 300_000, maxBuffer: 2 ** 28 };
  return new Promise((resolve, reject) => {
    execFile(command, args, { ...limits, ...options }, (error, stdout, stderr) => {
      const code = error ? error.code : 0;
      if (typeof code === 'number') resolve({ code, stdout, stderr });
      else reject(error);
    }).stdin?.end();
  });
}

/** Like `attempt`, but throws unless the program succeeds. Returns what it printed. */
export async function execute(command: string, args: string[], options?: Options): Promise<string> {
  const { code, stdout, stderr } = await attempt(command, args, options);
  if (code) throw new Error(`${command} ${args.join(' ')} exited ${code}:\n${stdout}\n${stderr}`);
  return stdout;
}
