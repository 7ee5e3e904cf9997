import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, execute } from '../../lab/execute.ts';
import { root, scratchFolder } from '../../lab/workspace.ts';
import { generateChanges, type PlanSize } from '../plans/generateChanges.ts';
import { jsonPlan } from '../plans/jsonPlan.ts';
import { textPlan } from '../plans/textPlan.ts';
import { type Cost, processCost } from '../processCost.ts';
import type { Row } from '../Row.ts';
import { interleaved, median } from '../sampling.ts';

const CLI = join(root, 'packages/cli/bin/database-safety');
const PARSE = 'JSON.parse(require("fs").readFileSync(process.argv[1], "utf8"))';
const BLOCKED = 1;
const ROUNDS = 11;
/** The larger plans take seconds each, so they join only the first rounds. */
const LARGE_ROUNDS = 3;

/** A plan that is misread could be judged in no time. */
async function assertUnderstood(file: string): Promise<void> {
  const { stdout } = await attempt(process.execPath, [CLI, 'check', file, '--format', 'json']);
  const { verdict, findings } = JSON.parse(stdout) as {
    verdict: string;
    findings: { verdict: string }[];
  };
  if (verdict !== 'destructive' || findings.filter(one => one.verdict === verdict).length < 3)
    throw new Error(`The CLI did not find the three lost databases in ${file}.`);
}

function megabytes(file: string): string {
  return `${(statSync(file).size / 1e6).toFixed(1)} MB`;
}

/** `database-safety check` as a whole process. */
export async function cli(): Promise<Row[]> {
  await execute(process.execPath, [join(root, 'packages/cli/build.mjs')]);
  const folder = scratchFolder('plans');
  const write = (size: PlanSize, form = jsonPlan): string => {
    const file = join(
      folder,
      `${size.resources}-${size.databases}.${form === jsonPlan ? 'json' : 'txt'}`,
    );
    writeFileSync(file, form(generateChanges(size)));
    return file;
  };
  const json = write({ resources: 5_000, databases: 20 });
  const text = write({ resources: 5_000, databases: 20 }, textPlan);
  const tenfold = write({ resources: 50_000, databases: 200 });
  const tenfoldText = write({ resources: 50_000, databases: 200 }, textPlan);
  const databases = write({ resources: 5_000, databases: 2_000 });
  const both = write({ resources: 50_000, databases: 2_000 });
  for (const file of [json, text]) await assertUnderstood(file);

  const check =
    (file: string, rounds: number) =>
    async (round: number): Promise<Cost[]> =>
      round < rounds ? [await processCost([CLI, 'check', file], BLOCKED)] : [];
  const costs = await interleaved(ROUNDS, {
    parse: async () => [await processCost(['-e', PARSE, json])],
    json: check(json, ROUNDS),
    text: check(text, ROUNDS),
    tenfold: check(tenfold, LARGE_ROUNDS),
    tenfoldText: check(tenfoldText, LARGE_ROUNDS),
    databases: check(databases, LARGE_ROUNDS),
    both: check(both, LARGE_ROUNDS),
  });

  type Name = keyof typeof costs;
  const baselines: Partial<Record<Name, string>> = {
    parse: '`JSON.parse` alone',
    json: 'the first JSON plan',
    text: 'the first text plan',
  };
  const row = (
    work: string,
    name: Name,
    base: Name,
    times: number,
    of: keyof Cost = 'cpu',
  ): Row => {
    const figureOf = (one: Name): number => median(costs[one].flat().map(cost => cost[of]));
    return {
      work: `CLI ${of === 'cpu' ? 'CPU' : 'peak memory'}: ${work}`,
      figure: figureOf(name),
      unit: of === 'cpu' ? 'ms' : 'MB',
      baseline: { name: baselines[base] ?? base, figure: figureOf(base) },
      target: { times },
    };
  };
  return [
    row(`5,000 resources, 20 databases, ${megabytes(json)} of JSON`, 'json', 'parse', 1.5),
    row('the same', 'json', 'parse', 2, 'peak'),
    row(`the same as ${megabytes(text)} of text`, 'text', 'json', 1),
    row(`ten times the JSON, ${megabytes(tenfold)}`, 'tenfold', 'json', 12),
    row(`ten times the text, ${megabytes(tenfoldText)}`, 'tenfoldText', 'text', 12),
    row(`5,000 resources, 2,000 databases, ${megabytes(databases)}`, 'databases', 'json', 12),
    row(`50,000 resources, 2,000 databases, ${megabytes(both)}`, 'both', 'json', 12),
  ];
}
