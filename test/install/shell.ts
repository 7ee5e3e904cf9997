import { delimiter } from 'node:path';
import { root } from '../lab/workspace.ts';

// What npm and Yarn tell their scripts about this checkout, which a user's shell would not know.
const INHERITED =
  /^(npm_(?!config_(registry|cache|userconfig)$)|BERRY_|INIT_CWD|PROJECT_CWD|NODE_OPTIONS)/;

/** A user's environment, with the programs in `bin` first on the `PATH`. */
export function userEnvironment(bin: string): NodeJS.ProcessEnv {
  const own = Object.entries(process.env).filter(([name]) => !INHERITED.test(name));
  return { ...Object.fromEntries(own), PATH: bin + delimiter + process.env.PATH, CHECKOUT: root };
}

/** The arguments that make Bash run a block and stop at its first failure. */
export const bashArguments = (script: string): string[] => ['-euo', 'pipefail', '-c', script];

/** Installs are slow on a cold cache. */
export const timeout = 20 * 60_000;
