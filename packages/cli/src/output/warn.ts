import { printable } from '@database-safety/engine/internal';
import type { Io } from '../Io';

export function warn(io: Io, message: string): void {
  io.err(`database-safety: ${printable(message)}\n`);
}
