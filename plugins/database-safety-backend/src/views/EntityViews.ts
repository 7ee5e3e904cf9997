import {
  type ClusterStatus,
  clusterSource,
  collectedKinds,
  compareFindings,
  gapFindings,
  planSource,
  type Source,
  worstVerdict,
} from '@database-safety/engine';
import type {
  EntityReport,
  MatchedDatabase,
  PendingFinding,
} from '@database-safety/plugin-database-safety-common';
import { isOnKubernetes, KUBERNETES_CLUSTER } from '../catalog/reduceEntity';
import type { ActivePlan, Fleet } from '../fleet/Fleet';
import { planSourceName, rootProblem, rootSourceName } from '../fleet/judging';
import type { Entry } from '../fleet/Ledger';
import type { Settings } from '../settings';
import { rootHash } from '../store/PlanRows';
import { Freshener } from './freshen';
import type { PlanViews } from './PlanViews';

const DATABASE_KINDS = new Set([
  '*',
  ...collectedKinds.filter(kind => kind.isDatabase).map(({ key }) => key),
]);

export function matchedDatabase(entry: Entry, fresh: Freshener): MatchedDatabase {
  const { database, verdict, matches, owners, deletedAt } = entry;
  return { ...fresh.database(database), verdict, matches, owners, deletedAt };
}

function unique<T>(items: T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map(item => [keyOf(item), item])).values()];
}

export class EntityViews {
  constructor(
    private readonly fleet: Fleet,
    private readonly plans: PlanViews,
    private readonly settings: Settings,
  ) {}

  report(ref: string): EntityReport {
    const { fleet } = this;
    const refs = new Set(fleet.entities.reach(ref));
    const entries = unique(
      [...refs].flatMap(one => fleet.ledger.entriesOf(one)),
      ({ database }) => database.id,
    ).sort(
      (one, other) =>
        compareFindings(one, other) || one.database.id.localeCompare(other.database.id),
    );
    const ids = new Set(entries.map(({ database }) => database.id));
    const ownPlans = [...fleet.plans.values()].filter(plan =>
      this.plans.entityRefsOf(plan).some(one => refs.has(one)),
    );
    const touching = [...fleet.plans.values()].filter(({ judgment }) =>
      judgment.databases.some(({ database }) => ids.has(database.id)),
    );
    const plans = unique([...ownPlans, ...touching], ({ record }) => record.id).sort((one, other) =>
      other.record.plannedAt.localeCompare(one.record.plannedAt),
    );
    const unread = entries.length ? [] : this.unreadClusters(ref);

    const findings: PendingFinding[] = [
      ...entries.flatMap(entry => entry.findings),
      ...plans.flatMap(plan =>
        plan.judgment.findings
          // A plan made for this entity shows in full; any other only with what is in doubt about it.
          .filter(
            ({ database, address }) =>
              (ownPlans.includes(plan) && (!database || this.isNamedFor(plan, refs))) ||
              (!database && !address),
          )
          .map(finding => ({ ...finding, planId: plan.record.id })),
      ),
      ...[...fleet.ledger.looseFindings()]
        .filter(
          ({ marks }) =>
            marks && fleet.entities.match([marks]).some(({ entityRef }) => refs.has(entityRef)),
        )
        .flatMap(loose => loose.findings),
      ...gapFindings(
        unread.flatMap(cluster =>
          (cluster.gaps ?? []).filter(gap => gap.neverRead).map(gap => ({ ...gap, cluster })),
        ),
      ),
    ];
    const fresh = new Freshener(fleet.clusters);
    return {
      verdict: worstVerdict(findings),
      databases: entries.map(entry => matchedDatabase(entry, fresh)),
      findings: unique(findings, ({ planId, id }) => `${planId} ${id}`)
        .sort(compareFindings)
        .map(finding => fresh.evidence(finding)),
      risks: entries.flatMap(({ risks }) => risks).map(risk => fresh.evidence(risk)),
      plans: plans.map(plan => this.plans.summary(plan)),
      sources: this.sourcesOf(entries, plans, unread),
    };
  }

  private isNamedFor({ record }: ActivePlan, refs: Set<string>): boolean {
    return record.entityRef !== undefined && refs.has(record.entityRef);
  }

  /** An entity that shows no database may have one in a cluster that was never read. */
  private unreadClusters(ref: string): ClusterStatus[] {
    const entity = this.fleet.entities.get(ref);
    if (!entity || !isOnKubernetes(entity)) return [];
    return this.fleet.clusters
      .filter(({ name }) => (entity.annotations[KUBERNETES_CLUSTER] ?? name) === name)
      .filter(({ gaps }) => gaps?.some(gap => gap.neverRead && DATABASE_KINDS.has(gap.kind)));
  }

  private sourcesOf(entries: Entry[], plans: ActivePlan[], unread: ClusterStatus[]): Source[] {
    const used = new Set([
      ...entries.map(({ database }) => database.cluster),
      ...unread.map(({ name }) => name),
    ]);
    const roots = entries
      .filter(({ rank }) => rank === 'root')
      .flatMap(({ marks }) =>
        marks.flatMap(({ root }) => (root && this.fleet.mirror.roots.get(rootHash(root))) ?? []),
      );
    return [
      ...this.fleet.clusters.filter(({ name }) => used.has(name)).map(clusterSource),
      ...[...new Set(roots)].map(root => {
        const problem = rootProblem(root, this.settings);
        return {
          name: rootSourceName(root),
          complete: !problem,
          observedAt: root.observedAt,
          problem,
        };
      }),
      ...plans.map(({ record, plan }) =>
        planSource(planSourceName(record), plan, record.plannedAt),
      ),
    ];
  }
}
