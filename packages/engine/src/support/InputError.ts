/** Input that cannot be read. The message names the cause and never quotes the input. */
export class InputError extends Error {
  readonly name = 'InputError';
}
