// Finds, or installs under .toolchain/, the programs that the workspace runs on.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const toolchain = join(root, '.toolchain');

/** Runs a program to its end, and ends this process too if it fails. */
export function run(command, args, options = {}) {
  const result = spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options });
  if (result.error) {
    console.error(`Cannot run ${command}: ${result.error.message}. ${options.hint ?? ''}`);
  }
  if (result.status !== 0) process.exit(result.status ?? 1);
  return result.stdout?.toString().trim();
}

/** Installs conda-forge packages once, and returns the folder that holds their programs. */
export function condaPrograms(name, packages, program, hint) {
  const prefix = join(toolchain, name);
  if (!existsSync(join(prefix, 'bin', program))) {
    const channel = ['--override-channels', '-c', 'conda-forge'];
    run('micromamba', ['create', '-qy', '-p', prefix, ...channel, ...packages], { hint });
  }
  return join(prefix, 'bin');
}
