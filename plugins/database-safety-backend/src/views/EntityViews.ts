import { NotFoundError } from '@backstage/errors';
import {
  type ClusterStatus,
  clusterSource,
  collectedKinds,
  compareFindings,
  gapFindings,
  planSource,
  uniqueBy,
  worstVerdict,
} from '@database-safety/engine/internal';
import type {
  EntityReport,
  EntitySource,
  PendingFinding,
} from '@database-safety/plugin-database-safety-common';
import { NOT_VISIBLE } from '../access/replacements';
import { Restriction } from '../access/restrict';
import type { Viewer } from '../access/Viewer';
import type { CatalogMirror } from '../sources/CatalogMirror';
import { isOnKubernetes, KUBERNETES_CLUSTER } from '../catalog/reduceEntity';
import type { Contribution } from '../fleet/Contribution';
import type { Fleet } from '../fleet/Fleet';
import type { ActivePlan, FleetView } from '../fleet/FleetView';
import { planSourceName, rootKeyOf, rootProblem, rootSourceName } from '../fleet/judging';
import type { Entry } from '../fleet/Ledger';
import type { Settings } from '../settings';
import { rootHash } from '../store/PlanRows';
import { Presenter, summaryOf } from './Presenter';

const DATABASE_KINDS = new Set([
  '*',
  ...collectedKinds.filter(kind => kind.isDatabase).map(({ key }) => key),
]);

export class EntityViews {
  constructor(
    private readonly fleet: Fleet,
    private readonly catalog: CatalogMirror,
    private readonly settings: Settings,
  ) {}

  async report(ref: string, viewer: Viewer): Promise<EntityReport> {
    const known = await this.fleet.current({ entity: ref });
    const [hasChanged] = await Promise.all([
      this.catalog.refresh(ref, known),
      viewer.learn(() => [ref]),
    ]);
    const fleet = hasChanged ? await this.fleet.current({ entity: ref }) : known;
    if (!fleet.entities.get(ref) || !viewer.canRead(ref))
      throw new NotFoundError('There is no such entity.');
    await viewer.learn(() => this.refsBehind(fleet, ref, new Restriction(fleet, viewer)));
    return this.assemble(fleet, ref, viewer);
  }

  /** Every entity that its report may tell of. */
  private refsBehind(fleet: FleetView, ref: string, restriction: Restriction): string[] {
    const reached = fleet.entities.reach(ref);
    const entries = reached.flatMap(one => fleet.databases.entriesOf(one));
    const loose = this.looseFindingsOf(fleet, new Set(reached));
    return [
      ...reached,
      ...fleet.plansOf(reached).flatMap(plan => restriction.refsOfPlan(plan)),
      ...fleet.entities
        .match(loose.flatMap(({ marks }) => marks ?? []))
        .map(({ entityRef }) => entityRef),
      ...restriction.refsOf([
        ...entries.map(({ mentions }) => ({ databases: mentions })),
        ...[...entries, ...loose].flatMap(({ findings }) => findings.map(({ grounds }) => grounds)),
      ]),
    ];
  }

  private looseFindingsOf(
    fleet: FleetView,
    refs: Set<string>,
  ): Pick<Contribution, 'findings' | 'marks'>[] {
    return [...fleet.databases.looseFindings()].filter(
      ({ marks }) =>
        marks && fleet.entities.match([marks]).some(({ entityRef }) => refs.has(entityRef)),
    );
  }

  private assemble(fleet: FleetView, ref: string, viewer: Viewer): EntityReport {
    const refs = new Set(fleet.entities.reach(ref).filter(one => viewer.canRead(one)));
    const presenter = new Presenter(fleet, viewer);
    const entries = uniqueBy(
      [...refs].flatMap(one => fleet.databases.entriesOf(one)),
      ({ database }) => database.id,
    ).sort(
      (one, other) =>
        compareFindings(one, other) || one.database.id.localeCompare(other.database.id),
    );
    const plans = fleet
      .plansOf([...refs])
      .sort((one, other) => other.record.plannedAt.localeCompare(one.record.plannedAt));
    const unread = entries.length ? [] : this.unreadClusters(fleet, ref);
    const findings: PendingFinding[] = [
      ...entries.flatMap(entry => presenter.findingsOf(entry)),
      ...plans.flatMap(plan => this.planFindings(fleet, plan, refs, presenter)),
      ...presenter.looseFindings(this.looseFindingsOf(fleet, refs)),
      ...gapFindings(
        unread.flatMap(cluster =>
          (cluster.gaps ?? []).filter(gap => gap.neverRead).map(gap => ({ ...gap, cluster })),
        ),
      ),
    ];
    return {
      verdict: worstVerdict(findings),
      databases: entries.map(entry => presenter.entry(entry)),
      findings: uniqueBy(findings, ({ planId, id }) => `${planId} ${id}`).sort(compareFindings),
      risks: entries.flatMap(entry => presenter.risksOf(entry)),
      plans: plans.flatMap(plan => presenter.plan(plan) ?? []).map(summaryOf),
      sources: this.sourcesOf(fleet, entries, plans, unread),
    };
  }

  /** Beside the findings on its own databases, an entity gets those that have no other home. */
  private planFindings(
    fleet: FleetView,
    plan: ActivePlan,
    refs: Set<string>,
    presenter: Presenter,
  ): PendingFinding[] {
    const isNamed = fleet.placement.namedRefsOf(plan).some(ref => refs.has(ref));
    const isOwn = fleet.placement.entityRefsOf(plan).some(ref => refs.has(ref));
    return (presenter.plan(plan)?.judgment.findings ?? [])
      .filter(
        ({ database, address, rule }) =>
          isNamed || (!database && (isOwn || (!address && rule !== NOT_VISIBLE))),
      )
      .map(finding => presenter.finding(finding, plan.record.id));
  }

  /** An entity that shows no database may have one in a cluster that was never read. */
  private unreadClusters(fleet: FleetView, ref: string): ClusterStatus[] {
    const entity = fleet.entities.get(ref);
    if (!entity || !isOnKubernetes(entity)) return [];
    return fleet.clusters
      .filter(({ name }) => (entity.annotations[KUBERNETES_CLUSTER] ?? name) === name)
      .filter(({ gaps }) => gaps?.some(gap => gap.neverRead && DATABASE_KINDS.has(gap.kind)));
  }

  private sourcesOf(
    fleet: FleetView,
    entries: Entry[],
    plans: ActivePlan[],
    unread: ClusterStatus[],
  ): EntitySource[] {
    const used = new Set([
      ...entries.map(({ database }) => database.cluster),
      ...unread.map(({ name }) => name),
    ]);
    const roots = entries
      .filter(({ rank }) => rank === 'root')
      .flatMap(({ marks }) =>
        marks.flatMap(({ root }) => (root && fleet.records.roots.get(rootHash(root))) ?? []),
      );
    return [
      ...fleet.clusters.filter(({ name }) => used.has(name)).map(clusterSource),
      ...[...new Set(roots)].map(root => {
        const problem = rootProblem(root, this.settings);
        return {
          name: rootSourceName(root),
          complete: !problem,
          observedAt: root.observedAt,
          root: rootKeyOf(root),
          problem,
        };
      }),
      ...plans.map(({ record, plan }) =>
        planSource(planSourceName(record), plan, record.plannedAt),
      ),
    ];
  }
}
