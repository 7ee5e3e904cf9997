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

export function describeSources({ sources }: Pick<Report, 'sources'>): string {
  return sources.map(({ name, complete }) => (complete ? name : `${name} (incomplete)`)).join(', ');
}

export function answerOf({ verdict }: Pick<Report, 'verdict'>, hasPlan: boolean): string {
  return hasPlan || verdict === 'safe' ? ANSWERS[verdict] : 'something is pending in the cluster';
}
