import { builtInRegistry } from '../builtIn';
import { describeDatabase } from '../join/know';
import { LiveState } from '../kubernetes/LiveState';
import type { KnownDatabase } from '../model/Assessment';
import type { ClusterStatus } from '../model/ClusterView';
import type { KubeObject } from '../model/KubeObject';
import type { Plan } from '../model/Plan';
import type { Report, Source } from '../report';
import { uniqueBy } from '../support/collections';
import { compareFindings, worstVerdict } from '../verdicts';
import { countUnrelated } from './changes';
import { gapFindings } from './findings';
import { Judge } from './Judge';
import type { PlanScope } from './judgments';
import type { JudgeOptions } from './selectRules';

export interface CheckOptions extends JudgeOptions {
  /** Applied together. Without any, what is pending in the clusters is judged. */
  plans: { name: string; plan: Plan }[];
  clusters: { status: ClusterStatus; objects: KubeObject[] }[];
  tool?: PlanScope['tool'];
  now: string;
}

/** Describes a cluster as a report's source. */
export function clusterSource(status: ClusterStatus): Source {
  const { name, observedAt, problem, gaps, coverage: { partial, forbidden } = {} } = status;
  const cause = problem ?? gaps?.[0]?.problem ?? (partial && `It is partial: ${partial}.`);
  return {
    name,
    complete: !cause,
    observedAt,
    problem: cause,
    couldRead: forbidden?.length ? forbidden : undefined,
  };
}

/** Describes a plan as a report's source. */
export function planSource(
  name: string,
  { parts }: Plan,
  observedAt = parts[0]?.plannedAt,
): Source {
  const problem = parts
    .map(part => (part.errored ? 'Planning ended in an error.' : part.problem))
    .find(Boolean);
  return { name, complete: !problem, observedAt, problem };
}

export function liveStateOf(clusters: CheckOptions['clusters']): LiveState {
  const live = new LiveState(builtInRegistry);
  for (const { status, objects } of clusters) {
    live.setStatus(status);
    for (const object of objects) live.put(status.name, object);
  }
  return live;
}

/** Judges plans against live objects, all at once. */
export function check(options: CheckOptions): Report {
  const { plans, clusters, tool, now } = options;
  const live = liveStateOf(clusters);
  const judge = new Judge(live, options);
  const ofObjects = live.statuses.flatMap(({ name }) =>
    [...live.objects(name)].map(object => judge.object(name, object, now)),
  );
  const scope = {
    source: plans.length === 1 ? plans[0].name : 'the plans',
    plannedAt: plans[0]?.plan.parts[0]?.plannedAt,
    tool,
  };
  const ofPlans = plans.length
    ? judge.plan({ formatVersion: 1, parts: plans.flatMap(({ plan }) => plan.parts) }, scope, now)
    : undefined;

  const unread = live.statuses.flatMap(cluster =>
    (cluster.gaps ?? []).map(gap => ({ ...gap, cluster })),
  );
  const pending = ofObjects
    .flatMap(({ findings }) => findings)
    .filter(({ rule }) => rule !== 'source-stale');
  const findings =
    ofPlans?.findings ??
    uniqueBy([...pending, ...gapFindings(unread)].sort(compareFindings), ({ id }) => id);
  const liveDatabases = ofObjects.flatMap(({ database }) => database ?? []);
  const named = new Set(findings.map(({ database }) => database));
  const isListed = ({ role, id }: KnownDatabase): boolean => role !== 'compute' || named.has(id);
  const others = [
    ...(ofPlans?.inventory ?? []),
    ...(ofPlans?.touched ?? []),
    ...ofObjects.flatMap(({ affected }) => affected),
  ];
  const databases = uniqueBy([...liveDatabases, ...others.filter(isListed)], ({ id }) => id);
  return {
    verdict: worstVerdict(findings),
    changes: ofPlans?.changes ?? [],
    unrelatedCount: ofPlans && countUnrelated(ofPlans.changes),
    findings,
    risks: [
      ...ofObjects.flatMap(({ risks }) => risks),
      ...databases.slice(liveDatabases.length).flatMap(database => judge.risks(database)),
    ],
    databases: databases.map(database => describeDatabase(database, ofPlans?.doomed)),
    sources: [
      ...plans.map(({ name, plan }) => planSource(name, plan)),
      ...live.statuses.map(clusterSource),
    ],
  };
}
