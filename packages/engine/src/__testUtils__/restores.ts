import { loadAll } from 'js-yaml';
import { databasesIn, recoveryOf, viewOf, wayBack } from '../judge/wayBack';
import type { ClusterStatus } from '../model/ClusterView';
import type { Recovery, Way, WayBack } from '../model/Recovery';
import { readPlan } from '../read/readPlan';
import type { RemedyStep } from '../report';
import type { Json } from '../support/json';
import { cluster, jsonPlan, NOW } from './run';

export const LOST_AT = '2026-03-10T12:30:00Z';
export const SOON_AFTER = '2026-03-10T13:00:00Z';

/** Of the first database among the objects. */
export function recorded(objects: Json[]): Recovery {
  const clusters = [cluster(objects, { observedAt: NOW })];
  return recoveryOf(databasesIn({ plans: [], clusters, now: NOW })[0]);
}

/** Of the first database in a plan, given as its changes or as a tool's output. */
export function recordedInPlan(input: Json[] | string): Recovery {
  const plan = readPlan(Array.isArray(input) ? jsonPlan(input) : input);
  return recoveryOf(databasesIn({ plans: [{ name: 'plan', plan }], clusters: [], now: NOW })[0]);
}

export function onQuietDay(objects: Json[]): WayBack {
  return wayBack(recorded(objects), { now: NOW, cluster: viewOf(cluster(objects), NOW) });
}

/** Without `after`, its cluster cannot be looked at. */
export function afterLoss(
  before: Json[] | Recovery,
  after?: Json[],
  { now = SOON_AFTER, ...status }: Partial<ClusterStatus> & { now?: string } = {},
): WayBack {
  const recovery = Array.isArray(before) ? recorded(before) : before;
  const view = after && viewOf(cluster(after, status), now);
  return wayBack(recovery, { now, lostAt: LOST_AT, cluster: view });
}

export function codeOf(steps: RemedyStep[], language = 'shell'): string[] {
  return steps.flatMap(step => (step.language === language && step.code) || []);
}

export function textOf({ steps }: Way): string {
  return steps.map(({ text }) => text).join('\n');
}

/** The manifests of one kind that a way creates. */
export function written({ steps }: Way, kind: string): (Json & { metadata: Json; spec: Json })[] {
  return codeOf(steps, 'yaml')
    .flatMap(code => loadAll(code) as (Json & { metadata: Json; spec: Json })[])
    .filter(one => one.kind === kind);
}
