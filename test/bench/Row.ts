export type Unit = 'ms' | 's' | 'kB' | 'MB';

/** What a figure must stay within: a multiple of its baseline, a margin over it, or a fixed bound. */
export type Target = { times: number } | { plus: number } | { under: number };

/** One line of the table. Less is always better. One without a target is there for context. */
export interface Row {
  work: string;
  figure: number;
  unit: Unit;
  baseline?: { name: string; figure: number };
  target?: Target;
}

export function isMet({ figure, baseline, target }: Row): boolean {
  if (!target) return true;
  if ('under' in target) return figure <= target.under;
  if (!baseline) return false;
  return (
    figure <= ('plus' in target ? baseline.figure + target.plus : baseline.figure * target.times)
  );
}
