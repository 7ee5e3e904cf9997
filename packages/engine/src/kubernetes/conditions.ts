import { fields, listOf, phraseOf, type Shaped, text, time } from '../support/shape';

export const ALREADY_EXISTS = 'Resource already exists';
export const NEEDS_REPLACEMENT = [
  'requires replacing it',
  'require resource replacement',
  'prevent_destroy',
];

export const conditions = listOf(
  fields({
    type: text,
    status: text,
    reason: raw => (/^\w{1,80}$/.test(text(raw) ?? '') ? text(raw) : undefined),
    message: phraseOf(ALREADY_EXISTS, ...NEEDS_REPLACEMENT),
    lastTransitionTime: time,
  }),
);

export type Condition = Shaped<typeof conditions>[number];

export function conditionOf(all: Condition[] | undefined, type: string): Condition | undefined {
  return all?.find(condition => condition.type === type);
}
