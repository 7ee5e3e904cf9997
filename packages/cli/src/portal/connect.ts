import { InputError } from '@database-safety/engine/internal';
import { parseTimeout } from '../arguments';
import type { Io } from '../Io';
import { warn } from '../output/warn';
import { Portal } from './Portal';

const DEFAULT_TIMEOUT = '60s';

function apiUrlOf(base: string | undefined): string {
  if (!base) throw new InputError('Give the portal’s URL with --portal or DATABASE_SAFETY_URL.');
  const url = URL.canParse(base) ? new URL(base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError('The portal’s URL must be http or https, with no user or password.');
  }
  const path = url.pathname.replace(/\/+$/, '').replace(/\/api\/database-safety(?:\/v1)?$/, '');
  return `${url.origin}${path}/api/database-safety/v1`;
}

function tokenOf(env: Io['env']): string {
  const token = env.DATABASE_SAFETY_TOKEN?.trim();
  if (!token) throw new InputError('Set DATABASE_SAFETY_TOKEN to a token that the portal accepts.');
  if (/[^!-~]/.test(token)) {
    throw new InputError('DATABASE_SAFETY_TOKEN holds a space or a character outside ASCII.');
  }
  return token;
}

export function connect(flags: { portal?: string; timeout?: string }, io: Io): Portal {
  const timeoutMs = parseTimeout(flags.timeout ?? DEFAULT_TIMEOUT);
  return new Portal({
    apiUrl: apiUrlOf(flags.portal || io.env.DATABASE_SAFETY_URL),
    token: tokenOf(io.env),
    timeoutMs,
    onRetry: error => warn(io, `${error.message} Trying again.`),
  });
}
