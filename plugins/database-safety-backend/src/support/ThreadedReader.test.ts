import { planDigest, readPlan } from '@database-safety/engine/internal';
import { change, cnpg, plan, rds } from '../__testUtils__/inputs';
import { PlanBodyReader } from '../plans/PlanBodyReader';
import { reduceDump } from '../sources/reduceDump';
import { ThreadedReader } from './ThreadedReader';

// Jest compiles only its own modules. A thread gets the hook that a backend runs from source with.
jest.mock('node:worker_threads', () => {
  const actual = jest.requireActual('node:worker_threads');
  const execArgv = ['--require', require.resolve('@backstage/cli/config/nodeTransform.cjs')];
  class Worker extends actual.Worker {
    constructor(code, options) {
      super(code, { ...options, execArgv });
    }
  }
  return { ...actual, Worker };
});
jest.setTimeout(120_000);

const bytesOf = (text: string) => new Uint8Array(Buffer.from(text));
const names = Array.from({ length: 1_000 }, (_, index) => `db-${index}`);
const dump = JSON.stringify(names.map(name => cnpg(name)));

async function readDumpWith(module: string) {
  const body = bytesOf(dump);
  const reader = new ThreadedReader({ read: reduceDump, module, timeoutSeconds: 100 });
  const { summary, items } = await reader.read(body, undefined);
  return { summary, items: [...items], wasHandedOver: body.byteLength === 0 };
}

it('gives the same dump from a thread, or in place where no thread can load the reader', async () => {
  const expected = reduceDump(bytesOf(dump));
  expect(await readDumpWith('sources/reduceDump')).toEqual({ ...expected, wasHandedOver: true });
  expect(await readDumpWith('bundled')).toEqual({ ...expected, wasHandedOver: false });
});

it('puts a plan together again, with the digest that it would have in place', async () => {
  const text = plan([
    ...names.map(name => rds(name, ['delete'])),
    change('aws_iam_role.app', ['create'], {}),
  ]);
  const body = bytesOf(text);
  const read = await new PlanBodyReader({}).read(body);
  expect(body.byteLength).toBe(0);
  expect(read).toEqual({ plan: readPlan(text), digest: planDigest(readPlan(text)) });
  expect(planDigest(read.plan)).toBe(read.digest);
});
