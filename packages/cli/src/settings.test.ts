import { scratch } from './__testUtils__/cli';
import type { Io } from './Io';
import { readSettings } from './settings';

const read = (text: string) => readSettings(scratch('settings.yaml', text), {} as Io);

describe('--config', () => {
  it('passes over what only a portal reads, and keys that it does not know', async () => {
    const settings = await read(`
      databaseSafety:
        limits: { roots: '\${ROOTS}' }
        roots: { $include: roots.yaml }
        newer: true
        databaseTypes: [{ type: acme_store, label: '', newer: a }]
        disabledRules: [a-rule-of-the-portal]`);

    expect(settings).toEqual({
      databaseTypes: [{ type: 'acme_store', label: '' }],
      disabledRules: ['a-rule-of-the-portal'],
    });
  });

  it('takes null for an absent key, as the portal does', async () => {
    expect(
      await read('databaseSafety: { databaseTypes: [{ type: a, label: ~ }], disabledRules: ~ }'),
    ).toEqual({ databaseTypes: [{ type: 'a' }], disabledRules: [] });
  });

  it.each([
    ['{', 'It is not valid YAML.'],
    ['app: {}', 'It has no `databaseSafety` key.'],
    ['databaseSafety: { disabledRules: a }', "'databaseSafety.disabledRules' must be a list."],
    ['databaseSafety: { disabledRules: [1] }', "'databaseSafety.disabledRules[0]' must be text."],
    [
      'databaseSafety: { databaseTypes: [{ type: a }, { label: b }] }',
      "'databaseSafety.databaseTypes[1].type' is missing.",
    ],
  ])('refuses %s', async (text, cause) => {
    await expect(read(text)).rejects.toThrow(`settings.yaml: ${cause}`);
  });
});
