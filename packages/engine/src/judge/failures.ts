import type { FindingDraft, RiskDraft, Rule } from '../rules/Rule';
import { code } from '../support/wording';

// One rule, plan or object that throws must neither pass as safe nor take other verdicts with it.

export const JUDGMENT_FAILED = 'judgment-failed';

const REMEDY = { summary: 'Check it by hand, and report the error.', steps: [] };

/** Judging sees only reduced input, so its errors hold no secret. */
function describeError(error: unknown): string {
  return `The error was ${code(String(error).slice(0, 200))}.`;
}

export function failureDraft(what: string, error: unknown): FindingDraft {
  return {
    verdict: 'unknown',
    headline: `${what} failed, so a deletion cannot be ruled out.`,
    cause: describeError(error),
    remedy: REMEDY,
  };
}

function guardHook<Args extends unknown[], Result>(
  rule: Rule,
  hook: ((...args: Args) => Result) | undefined,
  onError: (error: unknown) => Result,
): ((...args: Args) => Result) | undefined {
  if (!hook) return undefined;
  return (...args) => {
    try {
      return hook.apply(rule, args);
    } catch (error) {
      return onError(error);
    }
  };
}

/** The same rule, which reports its own errors in place of throwing them. */
export function guarded(rule: Rule): Rule {
  const name = `The rule ${code(rule.id)}`;
  const asFinding = (error: unknown): FindingDraft => failureDraft(name, error);
  const asRisk = (error: unknown): RiskDraft => ({
    message: `${name} failed, so this risk cannot be ruled out. ${describeError(error)}`,
    remedy: REMEDY,
  });
  return {
    ...rule,
    part: guardHook(rule, rule.part, asFinding),
    change: guardHook(rule, rule.change, asFinding),
    object: guardHook(rule, rule.object, asFinding),
    risk: guardHook(rule, rule.risk, asRisk),
  };
}
