import { InputError, printable } from '@database-safety/engine';
import { checkCommand } from './commands/check';
import { EXIT, type Io } from './Io';
import { USAGE } from './usage';

type Command = (args: string[], io: Io) => Promise<number>;

const COMMANDS = new Map<string, Command>([['check', checkCommand]]);

/** Runs a command line, and returns its exit code. */
export async function run([name, ...args]: string[], io: Io): Promise<number> {
  if (name === 'help' || [name, ...args].some(arg => arg === '--help' || arg === '-h')) {
    io.out(USAGE);
    return EXIT.passes;
  }
  const command = COMMANDS.get(name);
  if (!command) {
    io.err(`${name ? `There is no command "${printable(name)}".\n\n` : ''}${USAGE}`);
    return EXIT.badInput;
  }
  try {
    return await command(args, io);
  } catch (error) {
    // Any other error may quote the input, so only where it happened is shown.
    const frames = (error as Error).stack
      ?.split('\n')
      .filter(line => /^\s+at /.test(line))
      .slice(0, 5)
      .join('\n');
    io.err(
      `database-safety: ${error instanceof InputError ? printable(error.message) : `Internal error; please report it.\n${frames}`}\n`,
    );
    return EXIT.badInput;
  }
}
