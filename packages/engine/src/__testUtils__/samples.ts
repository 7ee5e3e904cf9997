import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

// eslint-disable-next-line no-restricted-syntax
const ROOT = join(__dirname, '../../../..');

function read(pattern: RegExp): string[] {
  return ['examples', 'test/plans']
    .flatMap(folder =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
        .filter(name => pattern.test(name))
        .map(name => join(ROOT, folder, name)),
    )
    .sort()
    .map(path =>
      String(path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path)),
    );
}

export function samplePlans(): string[] {
  return read(/\.(?:json|txt)(?:\.gz)?$/);
}

export function sampleDumps(): string[] {
  return read(/(?:live|cluster)\.yaml$/);
}
