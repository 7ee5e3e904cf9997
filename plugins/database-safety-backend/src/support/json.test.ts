import { text } from 'node:stream/consumers';
import { fromColumn, jsonStream, toColumn } from './json';

const valueOf = (length: number) => ({
  absent: undefined,
  items: Array.from({ length }, (_, index) => ({ index, name: `“é🐘\n${index}` })),
});

it.each([10, 60_000])('stores and streams %d items as JSON would', async length => {
  const value = valueOf(length);
  const json = JSON.stringify(value);
  const column = await toColumn(value);
  expect(column === json).toBe(length === 10);
  expect(JSON.stringify(await fromColumn(column))).toBe(json);
  expect(JSON.stringify(await fromColumn(json))).toBe(json);
  expect(await text(jsonStream(value))).toBe(json);
});
