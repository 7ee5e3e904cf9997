import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { dump, loadAll } from 'js-yaml';
import { root } from './workspace.ts';

// Every plan and dump that we have, with a secret in each place where real ones are found.

export const CANARY = 'CANARY-SECRET-7f3a';

/** The corpus is kept outside the repository, so it may be absent. */
const FOLDERS = [
  'examples',
  'test/plans',
  ...['incidents', 'plans', 'live', 'reports', 'public'].map(name => `../shared/corpus/${name}`),
];

const PAIRS = { token: CANARY, [CANARY]: 'true' };
const ATTRIBUTES = { password: CANARY, description: CANARY, user_data: `#!/bin/sh\n${CANARY}\n` };
const STATES = ['before', 'after', 'values', 'inputs', 'outputs', 'spec', 'forProvider'];
const TEXT_LINES = [
  `+ password = "${CANARY}"`,
  `+ tags = {`,
  `    + "${CANARY}" = "${CANARY}"`,
  `  }`,
  `+ user_data = <<-EOT`,
  `      # aws_db_instance.${CANARY} will be destroyed`,
  `  EOT`,
];

type Fields = Record<string, unknown>;

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && value.constructor === Object;
}

function withPairs(pairs: unknown): unknown {
  return Array.isArray(pairs)
    ? [...pairs, { key: CANARY, value: CANARY }]
    : { ...(isRecord(pairs) && pairs), ...PAIRS };
}

function additions(value: Fields, key: string): Fields {
  if (STATES.includes(key)) return { ...ATTRIBUTES, tags: withPairs(value.tags) };
  if (key.endsWith('_sensitive') || key === 'sensitive_values') return { password: true };
  if (key === 'metadata')
    return { labels: withPairs(value.labels), annotations: withPairs(value.annotations) };
  if (key === 'conditions' || key === 'diagnostics')
    return { message: `${value.message} ${CANARY}` };
  if (key === 'containers')
    return { env: [value.env ?? [], { name: 'PASSWORD', value: CANARY }].flat() };
  if ('@message' in value) return { '@message': CANARY };
  return key ? {} : { variables: { password: { value: CANARY } } };
}

function planted(value: unknown, key = ''): unknown {
  if (Array.isArray(value)) return value.map(item => planted(item, key));
  if (!isRecord(value)) return value;
  const members = Object.entries(value).map(([name, member]) => [name, planted(member, name)]);
  const copy = Object.fromEntries(members);
  return { ...copy, ...additions(copy, key) };
}

function plantedJson(text: string): string | undefined {
  try {
    return text.startsWith('{') ? JSON.stringify(planted(JSON.parse(text))) : undefined;
  } catch {
    return undefined;
  }
}

function plantedLine(line: string): string {
  if (line.includes('[urn=')) return `${line}\n        password: "${CANARY}"`;
  if (!/resource "[^"]+" "[^"]+" \{/.test(line)) return plantedJson(line) ?? line;
  return [line, ...TEXT_LINES.map(added => `      ${added}`)].join('\n');
}

export interface Sample {
  path: string;
  content: string;
}

function samples(pattern: RegExp, plant: (text: string) => string): Sample[] {
  return FOLDERS.filter(folder => existsSync(join(root, folder)))
    .flatMap(folder =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
        .filter(name => pattern.test(name))
        .map(name => join(folder, name)),
    )
    .map(path => {
      const bytes = readFileSync(join(root, path));
      return { path, content: plant(String(path.endsWith('.gz') ? gunzipSync(bytes) : bytes)) };
    });
}

export function plansWithCanaries(): Sample[] {
  return samples(
    /(?<!about|expected|\.tf)\.(?:jsonl?|txt|ansi)(?:\.gz)?$/,
    text =>
      plantedJson(text) ??
      `+ export TOKEN=${CANARY}\n${text.split('\n').map(plantedLine).join('\n')}`,
  );
}

export function dumpsWithCanaries(): Sample[] {
  const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, stringData: PAIRS };
  return samples(/(?:live|cluster)\.yaml$/, text =>
    [...loadAll(text, null, { json: true }), secret]
      .map(document => dump(planted(document)))
      .join('---\n'),
  );
}
