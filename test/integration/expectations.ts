import assert from 'node:assert/strict';
import type { Verdict } from '@database-safety/engine';
import type { EntityReport } from '@database-safety/plugin-database-safety-common';
import type { Backend } from '../lab/Backend.ts';
import { eventually, type Patience } from '../lab/eventually.ts';

export const STALE_AFTER_MS = 6_000;

/** A source shows the age of its oldest kind, which can lag behind those that a verdict reads. */
const LAG_BETWEEN_KINDS_MS = 10_000;

/** For `databaseSafety.kubernetes`: short, so that an outage shows within a test. */
export const quicklyStale = { staleAfter: { milliseconds: STALE_AFTER_MS } };

export interface Expected {
  verdict?: Verdict;
  /** The names of all databases that exist. */
  present?: string[];
  /** The names of all databases that are shown as deleted. */
  deleted?: string[];
  /** Must be among the causes that the findings give. */
  cause?: RegExp;
}

export function assertReport(report: EntityReport, expected: Expected): void {
  const names = (isDeleted: boolean): string[] =>
    report.databases
      .filter(({ health }) => (health.state === 'deleted') === isDeleted)
      .map(({ name }) => name)
      .sort();
  const messages = report.findings.map(({ message }) => message).join('\n');
  const { verdict, present, deleted, cause } = expected;
  if (present) assert.deepEqual(names(false), present.toSorted());
  if (deleted) assert.deepEqual(names(true), deleted.toSorted());
  if (verdict)
    assert.equal(report.verdict, verdict, `${report.verdict}, not ${verdict}: ${messages}`);
  if (cause) assert.match(messages, cause);
}

/** Waits for a component's report to be as expected. No report on the way may be a false `safe`. */
export async function reportBecomes(
  backend: Backend,
  component: string,
  expected: Expected,
  patience?: Patience,
): Promise<EntityReport> {
  const falselySafe: EntityReport[] = [];
  const result = await eventually(async () => {
    const oldestAllowed = Date.now() - STALE_AFTER_MS - LAG_BETWEEN_KINDS_MS;
    const report = await backend.report(component);
    const restsOnStaleData = report.sources
      .filter(({ name }) => report.databases.some(one => one.cluster === name && !one.deletedAt))
      .some(({ observedAt = '' }) => !(Date.parse(observedAt) >= oldestAllowed));
    if (report.verdict === 'safe' && restsOnStaleData) falselySafe.push(report);
    assertReport(report, expected);
    return report;
  }, patience);
  assert.deepEqual(falselySafe.slice(0, 1), [], 'It was safe on stale data.');
  return result;
}
