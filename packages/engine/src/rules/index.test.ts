import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { builtInRules } from './index';

const FOLDERS = ['deletions', 'unknowns', 'cautions', 'risks'];

describe('the rule list', () => {
  it.each(builtInRules.map(({ id }) => id))('has a test file for %s', id => {
    const file = `${id.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())}.test.ts`;
    expect(FOLDERS.filter(folder => existsSync(join(__dirname, folder, file)))).toHaveLength(1);
  });

  it('leaves no rule file out', () => {
    const files = FOLDERS.flatMap(folder => readdirSync(join(__dirname, folder)));
    expect(files.filter(file => !file.endsWith('.test.ts'))).toHaveLength(builtInRules.length);
  });
});
