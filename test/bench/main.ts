// Usage: npm run bench [-- PART...]. Progress goes to stderr, and the table to stdout.
import { availableParallelism, cpus, totalmem } from 'node:os';
import { cli } from './parts/cli.ts';
import type { Row } from './Row.ts';
import { markdownTable } from './table.ts';

const PARTS: Record<string, () => Promise<Row[]>> = { cli };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!names.every(name => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const rows: Row[] = [];
for (const name of names) rows.push(...(await PARTS[name]()));
const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${markdownTable(rows)}\n`);
console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, ${memory}, ${process.platform}, Node ${process.versions.node}.`,
);
