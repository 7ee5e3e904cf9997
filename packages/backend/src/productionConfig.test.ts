import { ConfigSources } from '@backstage/config-loader';
import { resolve } from 'node:path';

const rootDir = resolve(__dirname, '../../..');

/** app-config.yaml with the production example over it, as Backstage merges them. */
async function productionConfig(env: Record<string, string>) {
  const source = ConfigSources.defaultForTargets({
    targets: ['app-config.yaml', 'app-config.production.yaml'].map(file => ({
      type: 'path',
      target: resolve(rootDir, file),
    })),
    watch: false,
    substitutionFunc: async name => env[name],
  });
  const config = await ConfigSources.toConfig(source);
  config.close();
  return config;
}

describe('the production config', () => {
  it('has nothing of the demo', async () => {
    const config = await productionConfig({});

    for (const key of [
      'auth.providers.guest',
      'catalog.locations',
      'demo',
      'databaseSafety.roots',
    ]) {
      expect(config.getOptional(key)).toBeUndefined();
    }
    expect(JSON.stringify(config.get())).not.toMatch(/demo|guest|examples|larkmarket/i);
  });

  it('has no token unless one is given', async () => {
    const [access] = (await productionConfig({})).getConfigArray('backend.auth.externalAccess');

    expect(access.has('options.token')).toBe(false);
  });

  it('uses PostgreSQL, and limits the CI token to this plugin', async () => {
    const config = await productionConfig({ DATABASE_SAFETY_TOKEN: 'given-token' });

    expect(config.getString('backend.database.client')).toBe('pg');
    expect(config.getBoolean('permission.enabled')).toBe(true);
    expect(config.get('backend.auth.externalAccess')).toEqual([
      {
        type: 'static',
        options: { token: 'given-token', subject: 'ci' },
        accessRestrictions: [{ plugin: 'database-safety' }],
      },
    ]);
  });
});
