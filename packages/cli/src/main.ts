import { run } from './run';

// A reader that closes the pipe, as `head` does, has seen what it wanted.
process.stdout.on('error', () => {});

run(process.argv.slice(2), {
  env: process.env,
  isTerminal: Boolean(process.stdout.isTTY),
  stdin: () => process.stdin,
  out: text => process.stdout.write(text),
  err: text => process.stderr.write(text),
}).then(code => {
  process.exitCode = code;
});
