import { createBackendModule } from '@backstage/backend-plugin-api';
import { databaseSafetyRulesExtensionPoint } from '@database-safety/plugin-database-safety-node';
import { change, cnpg, plan, rds, service, storageClass } from './__testUtils__/inputs';
import { TestPortal } from './__testUtils__/TestPortal';

describe('extending the rules', () => {
  it('judges a database type from the config', async () => {
    const portal = await TestPortal.start({
      config: {
        databaseTypes: [{ type: 'acme_store', label: 'Acme store', protectionAttribute: 'locked' }],
      },
    });
    const { findings } = await portal.upload(
      plan([
        change('acme_store.a', ['delete'], { name: 'open' }),
        change('acme_store.b', ['delete'], { name: 'shut', locked: true }),
      ]),
    );
    expect(findings.map(({ verdict, outcome }) => [verdict, outcome])).toEqual([
      ['destructive', 'lost'],
      ['destructive', 'blocked'],
    ]);
  });

  it('turns a rule off', async () => {
    const shop = {
      entities: [service('orders')],
      clusters: { prod: [storageClass, cnpg('orders')] },
    };
    const risksWith = async config =>
      (await (await TestPortal.start({ ...shop, config })).entity('orders')).risks.map(
        ({ rule }) => rule,
      );
    expect(await risksWith({})).toEqual(['no-backup']);
    expect(await risksWith({ disabledRules: ['no-backup'] })).toEqual([]);
  });

  it('applies a rule from a backend module', async () => {
    const module = createBackendModule({
      pluginId: 'database-safety',
      moduleId: 'freeze',
      register: env =>
        env.registerInit({
          deps: { rules: databaseSafetyRulesExtensionPoint },
          async init({ rules }) {
            rules.addRule({
              id: 'freeze',
              title: 'Change freeze',
              description: 'Databases are frozen.',
              change: ({ database }) =>
                database && {
                  verdict: 'caution',
                  headline: `${database.name} is frozen.`,
                  remedy: { summary: 'Wait.', steps: [] },
                },
            });
          },
        }),
    });
    const portal = await TestPortal.start({ features: [module] });
    expect(await portal.upload(plan([rds('ledger', ['update'])]))).toMatchObject({
      verdict: 'caution',
      findings: [{ rule: 'freeze', message: 'ledger is frozen.' }],
    });
  });
});

describe('wrong config', () => {
  it.each([
    [{ rots: [] }, /databaseSafety\.rots/],
    [{ roots: [{ entity: 'a' }] }, /databaseSafety\.roots\[0\]\.root' is missing/],
    [{ roots: [{ root: 'a', tool: 'make' }] }, /databaseSafety\.roots\[0\]\.tool/],
    [{ kubernetes: { staleAfter: 'soon' } }, /databaseSafety\.kubernetes\.staleAfter/],
    [{ cloudTag: ['a'] }, /databaseSafety\.cloudTag/],
    [{ disabledRules: ['no-such-rule'] }, /databaseSafety\.disabledRules.*no-such-rule/],
    [
      { disabledRules: ['database-deleted'] },
      /databaseSafety\.disabledRules.*cannot be turned off/,
    ],
  ])('stops start-up and names the key in %j', async (config, message) => {
    await expect(TestPortal.start({ config })).rejects.toThrow(message);
  });
});
