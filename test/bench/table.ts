import { isMet, type Row, type Unit } from './Row.ts';

function amount(value: number, unit: Unit): string {
  return `${value.toLocaleString('en-US', { maximumSignificantDigits: 3 })} ${unit}`;
}

function targetOf({ target, unit }: Row): string {
  if (!target) return '';
  if ('times' in target) return `≤ ${target.times}×`;
  return 'plus' in target ? `≤ +${amount(target.plus, unit)}` : `≤ ${amount(target.under, unit)}`;
}

function cellsOf(row: Row): string[] {
  const { work, figure, unit, baseline, target } = row;
  const result = isMet(row) ? 'met' : '**missed**';
  return [
    work,
    amount(figure, unit),
    baseline ? `${amount(baseline.figure, unit)}, ${baseline.name}` : '',
    baseline ? `${(figure / baseline.figure).toPrecision(3)}×` : '',
    targetOf(row),
    target ? result : '',
  ];
}

/** Padded as Prettier would, so that it can be pasted into the docs. */
export function markdownTable(rows: Row[]): string {
  const head = ['Work', 'Figure', 'Baseline', 'Ratio', 'Target', 'Result'];
  const body = rows.map(cellsOf);
  const widths = head.map((_, at) => Math.max(...[head, ...body].map(cells => cells[at].length)));
  return [head, widths.map(width => '-'.repeat(width)), ...body]
    .map(cells => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}
