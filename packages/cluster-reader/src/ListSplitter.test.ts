import { ListSplitter } from './ListSplitter';

const items = [
  { metadata: { name: 'a "quoted" ]} name\\' }, items: [{ nested: [[], {}] }] },
  { spec: { text: '{"items":[', emoji: '🐘' } },
  {},
];
const metadata = { continue: '"items":[', resourceVersion: '7', items: [{ not: 'these' }] };

function split(text: string, size: number) {
  const splitter = new ListSplitter();
  const found: unknown[] = [];
  for (let start = 0; start < text.length; start += size)
    found.push(...splitter.push(text.slice(start, start + size)));
  return { ...(splitter.end() as object), items: found };
}

it.each([
  ['items last', { kind: 'List', metadata, items }],
  ['items first', { items, other: [{ a: 1 }], metadata }],
  ['no items', { metadata, items: [] }],
])('reads a list with %s, wherever its text is divided', (_, list) => {
  for (const text of [JSON.stringify(list), JSON.stringify(list, undefined, 2)]) {
    for (let size = 1; size <= text.length; size++) expect(split(text, size)).toEqual(list);
  }
});

it('refuses a list that is cut off anywhere', () => {
  const text = JSON.stringify({ metadata, items });
  for (let end = 0; end < text.length; end++)
    expect(() => split(text.slice(0, end), 16)).toThrow(SyntaxError);
});
