import { INPUT_OPTIONS } from '../inputs';

/** The flags of every command that calls the portal. */
export const CONNECTION_OPTIONS = {
  portal: { type: 'string' },
  repo: { type: 'string' },
  timeout: { type: 'string' },
  'fail-open': { type: 'boolean' },
} as const;

/** The flags of those that name a root. */
export const ROOT_OPTIONS = {
  ...CONNECTION_OPTIONS,
  root: { type: 'string' },
  workspace: { type: 'string' },
  project: { type: 'string' },
  format: { type: 'string' },
} as const;

/** The flags that `submit`, `gate` and `end` share. */
export const PORTAL_OPTIONS = {
  ...INPUT_OPTIONS,
  ...ROOT_OPTIONS,
  ref: { type: 'string' },
  config: { type: 'string' },
} as const;
