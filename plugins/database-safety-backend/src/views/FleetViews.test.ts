import { cnpg, plan, rds, service, storageClass, tainted } from '../__testUtils__/inputs';
import { TestPortal } from '../__testUtils__/TestPortal';

async function start(): Promise<(query: string) => Promise<any>> {
  const portal = await TestPortal.start({
    clusters: { prod: [storageClass, ...['a', 'b', 'c', 'd'].map(name => cnpg(name))] },
    entities: [service('a'), service('b', 'bank'), service('c')],
  });
  await portal.upload(
    plan([tainted('c'), rds('ledger', ['no-op'], { deletion_protection: true })]),
  );
  return async query => (await portal.call('get', `/databases?${query}`)).body;
}

const names = ({ items }) => items.map(({ name }) => name);

describe('GET /databases', () => {
  it('lists the worst first, unmatched ones too, with totals', async () => {
    const page = await (await start())('');
    expect(names(page)).toEqual(['c-pg', 'a-pg', 'b-pg', 'd-pg', 'ledger']);
    expect(page).toMatchObject({
      totalCount: 5,
      totals: {
        verdicts: { destructive: 1, safe: 4 },
        outcomes: { lost: 4, blocked: 1 },
        atRisk: 4,
        unmatched: 2,
      },
    });
  });

  it('filters', async () => {
    const list = await start();
    const expected = {
      'q=TAINTED': ['c-pg'],
      'q=arn:aws:rds': ['ledger'],
      'q=no+backup+bank': ['b-pg'],
      'owner=shop': ['c-pg', 'a-pg'],
      'unmatched=true': ['d-pg', 'ledger'],
      'ifDeleted=blocked': ['ledger'],
      'verdict=destructive&risk=any&cluster=prod': ['c-pg'],
      'q=%25': [],
    };
    for (const [query, found] of Object.entries(expected))
      expect([query, names(await list(query))]).toEqual([query, found]);
  });

  it('pages in either order', async () => {
    const list = await start();
    const pages: string[][] = [];
    for (let cursor = ''; cursor !== undefined;) {
      const page = await list(`sort=name&order=desc&limit=2&cursor=${cursor}`);
      pages.push(names(page));
      cursor = page.nextCursor;
    }
    expect(pages).toEqual([['ledger', 'd-pg'], ['c-pg', 'b-pg'], ['a-pg']]);
  });

  it('names a bad parameter', async () => {
    const list = await start();
    expect((await list('sort=size')).error.message).toMatch(/`sort` must be one of/);
    expect((await list('cursor=x')).error.message).toMatch(/`cursor`/);
  });
});

it('exports CSV in which a name stays text', async () => {
  const portal = await TestPortal.start();
  const hostile = ['=cmd()', ' @SUM(A1)', '+1', 'a,"b"'];
  await portal.upload(
    plan(hostile.map((identifier, index) => rds(`db${index}`, ['no-op'], { identifier }))),
  );
  const { text, headers } = await portal.call('get', '/databases.csv?sort=name').expect(200);
  expect(headers['content-type']).toMatch(/^text\/csv/);
  expect(
    text
      .split('\r\n')
      .map(row => row.split(',"RDS')[0])
      .slice(1, -1),
  ).toEqual([`"'@SUM(A1)"`, `"'+1"`, `"'=cmd()"`, '"a,""b"""']);
});
