import { InputError, printable } from '@database-safety/engine/internal';
import { version } from '../package.json';
import { checkCommand } from './commands/check';
import { commentCommand } from './commands/comment';
import { dumpCommand } from './commands/dump';
import { endCommand } from './commands/end';
import { gateCommand } from './commands/gate';
import { restoreCommand } from './commands/restore';
import { retireCommand } from './commands/retire';
import { submitCommand } from './commands/submit';
import { EXIT, type Io } from './Io';
import { withoutWorkflowCommands } from './output/workflowCommands';
import { USAGE } from './usage';

type Command = (args: string[], io: Io) => Promise<number>;

const COMMANDS = new Map<string, Command>([
  ['check', checkCommand],
  ['dump', dumpCommand],
  ['submit', submitCommand],
  ['comment', commentCommand],
  ['gate', gateCommand],
  ['end', endCommand],
  ['retire', retireCommand],
  ['restore', restoreCommand],
]);

/** Runs a command line, and returns its exit code. */
export async function run([name, ...args]: string[], processIo: Io): Promise<number> {
  const io: Io = {
    ...processIo,
    out: text => processIo.out(withoutWorkflowCommands(text)),
    err: text => processIo.err(withoutWorkflowCommands(text)),
  };
  if (name === '--version') {
    io.out(`${version}\n`);
    return EXIT.passes;
  }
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
