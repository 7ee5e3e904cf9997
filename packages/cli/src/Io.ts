/** Everything that a command takes from its process. */
export interface Io {
  env: Record<string, string | undefined>;
  isTerminal: boolean;
  stdin(): AsyncIterable<Buffer> & { isTTY?: boolean };
  out(text: string): void;
  err(text: string): void;
}

export const EXIT = { passes: 0, blocked: 1, badInput: 2, unreachable: 3 } as const;
