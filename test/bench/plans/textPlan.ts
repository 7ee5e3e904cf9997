import { addressOf, type Change, type Values } from './Change.ts';

const HEADINGS = {
  create: ['will be created', '  +'],
  update: ['will be updated in-place', '  ~'],
  replace: ['must be replaced', '-/+'],
  delete: ['will be destroyed', '  -'],
} as const;

const PREAMBLE = `
OpenTofu used the selected providers to generate the following execution
plan. Resource actions are indicated with the following symbols:
  + create
  ~ update in-place (current -> planned)
  - destroy
-/+ destroy and then create replacement

OpenTofu will perform the following actions:
`;

/** Shown even when they do not change. */
const IDENTIFYING = ['id', 'name', 'tags'];

function isMap(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function literal(value: unknown, sign: string, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  const [open, close] = isMap(value) ? '{}' : '[]';
  const lines = Object.entries(value).map(([name, item]) => {
    const text = JSON.stringify(item);
    return `\n${indent}    ${sign} ${isMap(value) ? `${name} = ${text}` : `${text},`}`;
  });
  return lines.length ? `${open}${lines.join('')}\n${indent}  ${close}` : open + close;
}

function attributeLines(
  { before, after, unknown, forcedBy }: Pick<Change, 'before' | 'after' | 'unknown' | 'forcedBy'>,
  indent: string,
): string[] {
  const names = [...new Set([...Object.keys({ ...before, ...after }), ...unknown])].sort();
  const width = Math.max(...names.map(name => name.length));
  const lines: string[] = [];
  let hidden = 0;
  for (const name of names) {
    const [old, next] = [before?.[name], after?.[name]].map(one =>
      one === '' ? null : (one ?? null),
    );
    const show = (value: unknown, sign: string): string =>
      name === 'password' ? '(sensitive value)' : literal(value, sign, indent);
    const add = (sign: string, text: string): unknown =>
      lines.push(
        `${indent}${sign} ${name.padEnd(width)} = ${text}${name === forcedBy ? ' # forces replacement' : ''}`,
      );
    if (unknown.includes(name)) {
      if (old === null) add('+', '(known after apply)');
      else add('~', `${show(old, '-')} -> (known after apply)`);
    } else if (JSON.stringify(old) === JSON.stringify(next)) {
      if (old === null) continue;
      if (IDENTIFYING.includes(name)) add(' ', show(old, ' '));
      else hidden++;
    } else if (old === null) add('+', show(next, '+'));
    else if (next === null) add('-', `${show(old, '-')} -> null`);
    else if (isMap(old) && isMap(next)) {
      const inner = attributeLines({ before: old, after: next, unknown: [] }, `${indent}    `);
      add('~', ['{', ...inner, `${indent}  }`].join('\n'));
    } else add('~', `${show(old, '-')} -> ${show(next, '+')}`);
  }
  if (hidden)
    lines.push(`${indent}  # (${hidden} unchanged attribute${hidden > 1 ? 's' : ''} hidden)`);
  return lines;
}

function blockOf(change: Change): string[] {
  if (change.action === 'no-op') return [];
  const [heading, sign] = HEADINGS[change.action];
  const address = addressOf(change);
  return [
    `  # ${address} ${heading}`,
    ...(change.action === 'delete' ? [`  # (because ${address} is not in configuration)`] : []),
    `${sign} resource "${change.type}" "${change.name}" {`,
    ...attributeLines(change, '      '),
    '    }',
    '',
  ];
}

/** As `tofu plan -no-color` prints it. */
export function textPlan(changes: Change[]): string {
  const count = (...actions: Change['action'][]): number =>
    changes.filter(({ action }) => actions.includes(action)).length;
  const total = `Plan: ${count('create', 'replace')} to add, ${count('update')} to change, ${count('delete', 'replace')} to destroy.`;
  return [PREAMBLE, ...changes.flatMap(blockOf), total, ''].join('\n');
}
