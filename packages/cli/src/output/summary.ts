import type { Outcome, Report, Verdict } from '@database-safety/engine';

export const ANSWERS: Record<Verdict, string> = {
  destructive: 'not safe to apply',
  unknown: 'cannot tell whether it is safe to apply',
  caution: 'no data is lost, but read on before you apply',
  safe: 'no database is at risk',
};

export const OUTCOMES: Record<Outcome, string> = {
  lost: 'data lost',
  recoverable: 'recoverable',
  blocked: 'blocked by a guard',
  kept: 'keeps running',
  unknown: 'outcome unknown',
};

export function describeChanges({ changes }: Pick<Report, 'changes'>): string {
  const counts = new Map<string, number>();
  for (const { action } of changes) counts.set(action, (counts.get(action) ?? 0) + 1);
  return [...counts].map(([action, amount]) => `${amount} ${action}`).join(', ') || 'no changes';
}
