import { printable } from '@database-safety/engine';
import type { Io } from '../Io';

export function warn(io: Io, message: string): void {
  io.err(`database-safety: ${printable(message)}\n`);
}
