import { resolvePackagePath } from '@backstage/backend-plugin-api';
import { ConfigReader } from '@backstage/config';
import { builtInRegistry } from '@database-safety/engine/internal';
import { readFileSync } from 'node:fs';
import { readSettings } from './settings';
import { DAY, MINUTE } from './support/time';

/** Later layers win, as later config files do. */
const read = (...layers) =>
  readSettings(
    ConfigReader.fromConfigs(
      layers.map(databaseSafety => ({ context: 'test', data: { databaseSafety } })),
    ),
  );
const key = { repo: 'shop', root: 'orders', workspace: 'default' };

describe('the config', () => {
  it.each([undefined, null, {}])('has defaults for %j', section => {
    const settings = read(section);
    expect(settings).toMatchObject({
      staleAfterMs: 3 * MINUTE,
      clusters: [],
      planLastsMs: 7 * DAY,
      limits: { uploadMegabytes: 32 },
      databaseTypes: [],
      disabledRules: [],
    });
    expect(settings.ofRoot(key)).toEqual({ reportOnly: false, staleAfterMs: 30 * DAY });
  });

  it.each([
    '90m',
    ' 1.5 hours',
    'PT1H30M',
    { hours: 1, minutes: '30' },
    { minutes: 90, days: null },
  ])('reads the duration %j', staleAfter => {
    expect(read({ clusters: [{ name: 'prod', staleAfter }] }).clusters).toEqual([
      { name: 'prod', staleAfterMs: 90 * MINUTE },
    ]);
  });

  it('reads numbers and flags from the text of environment variables', () => {
    const reportOnly = value =>
      read({ roots: [{ root: '*', reportOnly: value }] }).ofRoot(key).reportOnly;
    expect(['true', ' Yes', 'on', 1, 'false', 'n', '0'].filter(reportOnly)).toHaveLength(4);
    expect(read({ limits: { pendingPlans: ' 1e3 ' } }).limits).toMatchObject({
      pendingPlans: 1_000,
      uploadMegabytes: 32,
    });
  });

  it('merges files, in which null unsets a key', () => {
    expect(
      read(
        { cloudTag: 'team', old: 1, limits: { roots: 5, pendingPlans: 6 } },
        { cloudTag: null, old: null, limits: { roots: 7 }, clusters: [{ name: 'a', old: null }] },
      ),
    ).toMatchObject({
      cloudTag: 'backstage.io/kubernetes-id',
      limits: { roots: 7, pendingPlans: 6 },
      clusters: [{ name: 'a' }],
    });
  });

  it('takes each setting of a root from the first rule that has it', () => {
    const settings = read({
      reviews: { platformGroup: 'DBAs' },
      roots: [
        { root: 'orders', repo: 'other', tool: 'helm' },
        { root: 'ord*', entity: 'Orders' },
        { root: '**', entity: 'all', tool: 'terragrunt' },
      ],
    });
    expect(settings.platformGroup).toBe('group:default/dbas');
    expect(settings.ofRoot(key)).toMatchObject({
      entityRef: 'component:default/orders',
      tool: 'terragrunt',
    });
  });

  it.each([
    ['text', "' must be a map of keys"],
    [{ plans: { expire: '1d' } }, ".plans.expire' is not a known key; those here are expireAfter,"],
    [{ databaseTypes: [{ type: 'a', name: 'b' }] }, ".databaseTypes[0].name' is not a known key"],
    [{ cloudTag: '' }, ".cloudTag' is empty"],
    [{ roots: { root: 'a' } }, ".roots' must be a list"],
    [{ roots: [{ root: 'a', clusters: ['a', 7] }] }, ".roots[0].clusters[1]' must be text"],
    [{ roots: [{ root: 'a', entity: 'a b' }] }, ".roots[0].entity' is not an entity ref"],
    [{ roots: [{ root: 'a', reportOnly: 'maybe' }] }, ".roots[0].reportOnly' must be true or"],
    [{ roots: [{ root: 'a', tool: 'pulumi' }] }, ".roots[0].tool' must be one of "],
    [{ limits: { roots: 1.5 } }, ".limits.roots' must be a whole number above zero"],
    [{ limits: { roots: '' } }, ".limits.roots' must be a whole number above zero"],
    [{ keepDeletedFor: '0s' }, ".keepDeletedFor' must be a duration above zero"],
    [{ keepDeletedFor: 5 }, ".keepDeletedFor' must be a duration above zero"],
    [{ clusters: [{ name: 'a' }, { name: 'a' }] }, ".clusters[1].name' repeats the name"],
    [{ clusters: [{ name: 'a', dump: 'b', kubeconfig: 'c' }] }, ".clusters[0].dump' cannot be set"],
  ])('refuses %j', (section, message) => {
    expect(() => read(section)).toThrow(`Invalid config: 'databaseSafety${message}`);
  });

  it('names every wrong key at once', () => {
    expect(() => read({ cloudTag: 1, keepDeletedFor: 'soon' })).toThrow(
      new Error(
        "Invalid config: 'databaseSafety.cloudTag' must be text; " +
          "'databaseSafety.keepDeletedFor' must be a duration above zero, such as { minutes: 5 }",
      ),
    );
  });

  it('declares the tools that the engine has', () => {
    const declared = readFileSync(
      resolvePackagePath('@database-safety/plugin-database-safety-backend', 'config.d.ts'),
      'utf8',
    );
    const [, union] = /\btool\?:([^;]+);/.exec(declared)!;
    expect(union.match(/\w+/g)!.sort()).toEqual([...builtInRegistry.appliers].sort());
  });
});
