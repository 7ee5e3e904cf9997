import { cli, example, scratch } from '../__testUtils__/cli';
import { MARKER } from './markdown';
import { codeBlock, link, prose } from './markdownText';

const deletion = (name: string, skipsSnapshot = true) => ({
  address: `aws_db_instance.main[${JSON.stringify(name)}]`,
  mode: 'managed',
  type: 'aws_db_instance',
  change: {
    actions: ['delete'],
    before: {
      identifier: name,
      deletion_protection: !skipsSnapshot,
      skip_final_snapshot: skipsSnapshot,
    },
    after: null,
  },
});
const checked = async (changes: object[], format: string) => {
  const plan = { format_version: '1.2', planned_values: {}, resource_changes: changes };
  return (await cli(['check', scratch('p.json', JSON.stringify(plan)), '--format', format])).out;
};
const outsideCode = (markdown: string) =>
  markdown.replace(MARKER, '').replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/gs, '');

describe('Markdown', () => {
  it('opens with the marker and the verdict, and offers the command in a block', async () => {
    const { code, out } = await cli(['check', example('plans/orders.json'), '--format=markdown']);
    expect(code).toBe(1);
    expect(out).toMatch(/^<!-- database-safety -->\n### Database Safety: DESTRUCTIVE/);
    expect(out).toMatch(/^```\w*\n\w+ untaint '/m);
  });

  it.each([
    '<img src=x>',
    'a` @evil `b',
    '```\n# evil',
    '[evil](https://evil.example) | evil',
    '\\` **evil** $(evil) \u001b[31m',
  ])('keeps the name %j inside code', async name => {
    const out = await checked([deletion(name)], 'markdown');
    expect(out).not.toContain('\u001b');
    expect(outsideCode(out)).not.toMatch(/evil|img|`/);
  });

  it.each([
    '@team',
    '#12',
    'www.a.example',
    'https://a.example',
    '<b>',
    '\\`<b>`',
    '`a``<b>`',
    '`',
  ])('makes code of the bare word %j', word =>
    expect(outsideCode(prose(`see ${word} now`))).toBe('see  now'),
  );

  it('fences code with more backticks than it holds, and links only to the web', () => {
    expect(codeBlock('```', 'sh\n')).toBe('````sh\n```\n````');
    expect(link('a', 'https://a.example/b)c')).toBe('[a](https://a.example/b%29c)');
    expect(link('a', 'file:///b')).toBeUndefined();
  });

  it('fits in a comment, and keeps the worst finding', async () => {
    const guarded = Array.from({ length: 600 }, (_, index) => deletion(`数据库-${index}`, false));
    const out = await checked([...guarded, deletion('zz-worst')], 'markdown');
    expect(Buffer.byteLength(out)).toBeLessThan(61_000);
    expect(/^#### .*/m.exec(out)?.[0]).toContain('zz-worst');
    expect(out).toMatch(/Findings left out for lack of room: \d+/);
  });
});

describe('GitHub workflow commands', () => {
  const name = `${'::error::x '.repeat(20)}\n::stop-commands::y ##[error]z`;

  it.each(['text', 'markdown', 'json'])('cannot be started from a plan in %s', async format => {
    expect(await checked([deletion(name)], format)).not.toMatch(/^\s*::|##\[/m);
  });

  it('leave the values in JSON as they were', async () => {
    const { changes } = JSON.parse(await checked([deletion(name)], 'json'));
    expect(changes[0].address).toBe(deletion(name).address);
  });
});

describe('--version', () => {
  it('prints the version alone', async () => {
    expect((await cli(['--version'])).out).toMatch(/^\d+\.\d+\.\d+\n$/);
  });
});
