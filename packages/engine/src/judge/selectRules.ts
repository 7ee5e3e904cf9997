import type { CustomDatabaseType } from '../cloud/TypeTable';
import { builtInRules } from '../rules';
import type { Rule } from '../rules/Rule';
import { InputError } from '../support/InputError';
import { code } from '../support/wording';

/**
 * What an operator can change about the rules.
 * @public
 */
export interface JudgeOptions {
  databaseTypes?: CustomDatabaseType[];
  disabledRules?: string[];
  extraRules?: Rule[];
}

export function selectRules({ disabledRules = [], extraRules = [] }: JudgeOptions): Rule[] {
  const rules = [...builtInRules, ...extraRules];
  const repeated = rules.find((rule, index) => rules.findIndex(({ id }) => id === rule.id) < index);
  if (repeated) throw new InputError(`There is already a rule ${code(repeated.id)}.`);
  for (const id of disabledRules) {
    const rule = rules.find(one => one.id === id);
    if (!rule) throw new InputError(`There is no rule ${code(id)} to turn off.`);
    if (rule.essential)
      throw new InputError(
        `The rule ${code(id)} cannot be turned off: a deletion could then pass as safe.`,
      );
  }
  return rules.filter(({ id }) => !disabledRules.includes(id));
}
