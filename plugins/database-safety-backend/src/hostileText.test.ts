import { execFileSync } from 'node:child_process';
import { startCompany } from './__testUtils__/company';
import { cnpg, plan, storageClass, tainted } from './__testUtils__/inputs';
import type { TestPortal } from './__testUtils__/TestPortal';

const PRINTABLE = [
  `it's "quoted"`,
  '$(echo ran)',
  '`echo ran`',
  '; echo ran #',
  '<img src=x onerror=alert(1)>',
  '[Approve](https://example.com) **now**',
  '=1+1',
  '-rf',
];
const UNPRINTABLE = ['\u001b[2Jclear', 'two\nlines', 'nul\0', '\u202eright-to-left'];
const CONTROLS = /[\p{Cc}\u202e]/u;

/** A database with this name, which a plan with this address replaces. */
async function startNamed(name: string): Promise<{ portal: TestPortal; id: string }> {
  const manifest = cnpg('orders', { name });
  const portal = await startCompany({}, { clusters: { prod: [storageClass, manifest] } });
  const change = { actions: ['delete', 'create'], before: { manifest }, after: { manifest } };
  const { id } = await portal.upload(plan([{ ...tainted('orders'), address: name, change }]), {
    author: 'ann',
  });
  return { portal, id };
}

/** The arguments that the tools get when a real shell runs a command. */
function argumentsOf(command: string): string[] {
  const stubs = ['tofu', 'kubectl'].map(tool => `${tool}() { printf '%s\\0' ${tool} "$@"; }`);
  const script = [...stubs, command].join('\n');
  return execFileSync('/bin/sh', ['-c', script], { encoding: 'utf8', env: { PATH: '' } })
    .split('\0')
    .slice(0, -1);
}

describe.each(PRINTABLE)('the name %s', name => {
  it('comes back as JSON, and reaches the tools as one argument', async () => {
    const { portal } = await startNamed(name);
    const { body, type } = await portal.call('get', '/entities/component/default/orders');
    expect([type, body.databases[0].name]).toEqual(['application/json', name]);

    const commands = [...body.findings, ...body.risks]
      .flatMap(({ remedy }) => remedy.steps)
      // Those that install the deletion guard are not about one database.
      .filter(({ language, code }) => language === 'shell' && !/guard(ed=true|\.yaml)$/.test(code))
      .map(({ code }) => argumentsOf(code));
    const operands = name.startsWith('-') ? ['--', name] : [name];
    expect(commands).toContainEqual(['tofu', 'untaint', ...operands]);
    for (const words of commands)
      expect(words.filter(word => word === name || word.endsWith(`/${name}`))).toHaveLength(1);
  });
});

it.each([...PRINTABLE, ...UNPRINTABLE])(
  '%j is inert in sentences, notifications and CSV',
  async name => {
    const { portal, id } = await startNamed(name);
    const { fingerprint, findings } = await portal.plan(id);
    for (const { message, remedy } of findings)
      expect([message, ...remedy.steps.map(({ text }) => text)].join()).not.toMatch(CONTROLS);

    await portal.runTasks();
    await portal
      .call('post', `/plans/${id}/decisions`, 'sam')
      .send({ decision: 'reject', reason: name, fingerprint })
      .expect(201);
    await portal.runTasks();
    const payloads = portal.notifications.send.mock.calls.map(([{ payload }]) => payload);
    expect(payloads).toHaveLength(2);
    for (const { title, description, link } of payloads) {
      expect(`${title} ${description}`).not.toMatch(/[\p{Cc}\u202e<>[\]`]/u);
      expect(link).toMatch(/^\/[\w/?=&%.+*'()!~-]+$/);
    }

    const rows = (await portal.call('get', '/databases.csv').expect(200)).text.split('\r\n');
    expect(rows).toHaveLength(3);
    expect(rows[1]).toMatch(/^"(?![=+@-])(?:[^"]|"")+","/);
    expect(rows[1]).not.toMatch(CONTROLS);
  },
);

it('sends the other notifications when one is always refused', async () => {
  const portal = await startCompany();
  await portal.upload(plan([tainted('orders'), tainted('ledger')]), { author: 'ann' });
  const titles: string[] = [];
  portal.notifications.send.mockImplementation(async ({ payload: { title } }) => {
    titles.push(title);
    if (title === titles[0]) throw new Error('Refused.');
  });
  for (const _ of [1, 2]) await expect(portal.runTasks()).rejects.toThrow('Refused.');
  expect(new Set(titles).size).toBe(2);
});
