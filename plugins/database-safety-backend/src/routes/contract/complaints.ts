import { InputError } from '@backstage/errors';
import type express from 'express';
import { FORMATS } from './formats';

const WORDINGS: [RegExp, (detail: string) => string][] = [
  [/^must be string/, () => 'must be given once, as text'],
  [/^must be integer/, () => 'must be a whole number'],
  [/^must be boolean/, () => 'must be one of true, false'],
  [/^must be >= (\d+)/, least => `must be at least ${least}`],
  [/^must be <= (\d+)/, most => `must be at most ${most}`],
  [/^must be equal to one of the allowed values: (.*)/, values => `must be one of ${values}`],
  [/^must NOT have more than (\d+) characters/, most => `is longer than ${most} characters`],
  [/^must match format "(.+)"/, format => FORMATS[format]?.complaint ?? `is not a ${format}`],
];

/** Backstage's router keeps only the validator's sentence, such as "request/query/limit must be <= 500". */
function complaintOf(message: string): string {
  const [first] = message.split(', request');
  const [, missing] = /^request\/\w+ must have required property '(\w+)'/.exec(first) ?? [];
  if (missing) return `\`${missing}\` is missing or empty.`;
  const [, field, fault] = /^request\/\w+\/(\w+)\S* (.*)/.exec(first) ?? [];
  if (field) {
    const [pattern, word] = WORDINGS.find(([one]) => one.test(fault)) ?? [];
    return `\`${field}\` ${word ? word(pattern?.exec(fault)?.[1] ?? '') : fault}.`;
  }
  // Any other sentence may quote the request.
  return /^request(?:\/body| must have required property 'body')/.test(first)
    ? 'The body must be a JSON object of at most 100 kB.'
    : 'The URL is malformed.';
}

/** Names the field that is wrong, and never repeats its value. */
export const complain: express.ErrorRequestHandler = (error: Error, _request, _response, next) =>
  next(new InputError(complaintOf(error.message)));
