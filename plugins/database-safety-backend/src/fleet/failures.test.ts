import { createBackendModule } from '@backstage/backend-plugin-api';
import type { CustomRule } from '@database-safety/engine';
import { builtInRules } from '@database-safety/engine/internal';
import { databaseSafetyRulesExtensionPoint } from '@database-safety/plugin-database-safety-node';
import { gate, startCompany } from '../__testUtils__/company';
import { plan, rds } from '../__testUtils__/inputs';
import type { TestPortal } from '../__testUtils__/TestPortal';

function startWithRule(hooks: Partial<CustomRule>): Promise<TestPortal> {
  const module = createBackendModule({
    pluginId: 'database-safety',
    moduleId: 'faulty',
    register: env =>
      env.registerInit({
        deps: { rules: databaseSafetyRulesExtensionPoint },
        init: async ({ rules }) =>
          rules.addRule({ id: 'faulty', title: 'Faulty', description: '', ...hooks }),
      }),
  });
  return startCompany({}, { features: [module] });
}

function throwsOn(target: string, name: string | undefined): undefined {
  if (name === target) throw new Error('A bug.');
  return undefined;
}

/** Passes the guard around a rule, and then breaks the judge. */
const UNUSABLE: any = [null];

describe.each([
  ['throws', throwsOn],
  ['returns nonsense', (target: string, name?: string) => (name === target ? UNUSABLE : undefined)],
])('a rule that %s', (_, failOn) => {
  it('shuts the gate for that plan alone', async () => {
    const portal = await startWithRule({ change: ({ database }) => failOn('one', database?.name) });
    const broken = await portal.upload(plan([rds('one', ['update'])]));
    expect(broken).toMatchObject({ verdict: 'unknown', changeCount: 1 });
    expect(broken.findings[0].headline).toMatch(/failed, so a deletion cannot be ruled out/);
    expect((await gate(portal, broken)).allowed).toBe(false);

    const other = await portal.upload(plan([rds('two', ['update'])]), { root: 'other' });
    expect((await gate(portal, other)).allowed).toBe(true);
    expect((await portal.entity('orders')).verdict).toBe('safe');
  });

  it('turns the entity of that object alone unknown', async () => {
    // Only built-in rules look at objects.
    const rule = builtInRules.find(one => one.object)!;
    jest.spyOn(rule, 'object').mockImplementation(({ object }) => failOn('orders-pg', object.name));
    const portal = await startCompany();
    expect((await portal.entity('orders')).verdict).toBe('unknown');
    expect((await portal.entity('ledger')).verdict).toBe('safe');
  });
});

it('shows a risk that could not be checked, beside the others', async () => {
  const portal = await startWithRule({ risk: ({ name }) => throwsOn('orders-pg', name) });
  expect((await portal.entity('orders')).risks).toMatchObject([
    { rule: 'no-backup' },
    { rule: 'faulty', message: expect.stringContaining('A bug.') },
  ]);
});
