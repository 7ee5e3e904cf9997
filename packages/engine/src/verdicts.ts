import type { Outcome, Verdict } from './report';

const VERDICTS: Verdict[] = ['destructive', 'unknown', 'caution', 'safe'];
const OUTCOMES: Outcome[] = ['lost', 'unknown', 'recoverable', 'blocked', 'kept'];

/** Sorts the worse verdict first. */
export function compareVerdicts(one: Verdict, other: Verdict): number {
  return VERDICTS.indexOf(one) - VERDICTS.indexOf(other);
}

/** Sorts the worse outcome first. */
export function compareOutcomes(one: Outcome, other: Outcome): number {
  return OUTCOMES.indexOf(one) - OUTCOMES.indexOf(other);
}

/** The worst verdict among findings; `safe` if there are none. */
export function worstVerdict(findings: { verdict: Verdict }[]): Verdict {
  return VERDICTS.find(verdict => findings.some(finding => finding.verdict === verdict)) ?? 'safe';
}

/** Sorts findings worst first. */
export function compareFindings(
  one: { verdict: Verdict; outcome?: Outcome },
  other: { verdict: Verdict; outcome?: Outcome },
): number {
  return (
    compareVerdicts(one.verdict, other.verdict) ||
    compareOutcomes(one.outcome ?? 'kept', other.outcome ?? 'kept')
  );
}

/** Whether a finding needs a decision. */
export function isGating({ verdict }: { verdict: Verdict }): boolean {
  return verdict === 'destructive' || verdict === 'unknown';
}
