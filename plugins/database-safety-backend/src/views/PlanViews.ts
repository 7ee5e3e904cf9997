import { NotFoundError } from '@backstage/errors';
import { fingerprintOf, worstVerdict } from '@database-safety/engine';
import type {
  MatchedDatabase,
  PlanReport,
  PlanSummary,
} from '@database-safety/plugin-database-safety-common';
import type { Fleet } from '../fleet/Fleet';
import type { Judgment, PlanRecord } from '../store/records';
import type { Store } from '../store/Store';
import { Freshener } from './freshen';

export interface JudgedPlan {
  record: PlanRecord;
  judgment: Judgment;
}

export class PlanViews {
  constructor(
    private readonly store: Store,
    private readonly fleet: Fleet,
  ) {}

  async find(id: string): Promise<JudgedPlan> {
    await this.fleet.sync();
    const active = this.fleet.plans.get(id);
    if (active) return active;
    const [record, judgment] = await Promise.all([
      this.store.plans.get(id),
      this.store.plans.judgment(id),
    ]);
    if (!record || !judgment) throw new NotFoundError('There is no such plan.');
    return { record, judgment };
  }

  databasesOf({ judgment }: JudgedPlan): MatchedDatabase[] {
    const { entities, ledger } = this.fleet;
    return judgment.databases.map(({ database, marks }) => {
      const matches = ledger.entry(database.id)?.matches ?? entities.match([marks]);
      return {
        ...database,
        verdict: ledger.entry(database.id)?.verdict ?? 'safe',
        matches,
        owners: entities.ownersOf(matches.map(({ entityRef }) => entityRef)),
      };
    });
  }

  /** The entities that a plan was made for; failing that, those of the databases it changes. */
  entityRefsOf(plan: JudgedPlan): string[] {
    const { record } = plan;
    const named = [
      record.entityRef ?? [],
      this.fleet.entities.matchRoot(record).map(({ entityRef }) => entityRef),
    ].flat();
    const refs = named.length
      ? named
      : this.databasesOf(plan).flatMap(({ matches }) => matches.map(({ entityRef }) => entityRef));
    return [...new Set(refs)];
  }

  summary({ record, judgment }: JudgedPlan): PlanSummary {
    const { id, repo, root, workspace, ref, state, plannedAt, commit, author, url } = record;
    const { findings, changes, changeCount } = judgment;
    return {
      id,
      repo,
      root,
      workspace,
      ref,
      state,
      verdict: worstVerdict(findings),
      plannedAt,
      commit,
      author,
      url,
      changes,
      changeCount,
    };
  }

  report(plan: JudgedPlan): PlanReport {
    const fresh = new Freshener(plan.record.isActive ? this.fleet.clusters : []);
    return {
      ...this.summary(plan),
      findings: plan.judgment.findings.map(finding =>
        fresh.evidence({ ...finding, planId: plan.record.id }),
      ),
      databases: this.databasesOf(plan).map(database => ({
        ...database,
        ...fresh.database(database),
      })),
      entityRefs: this.entityRefsOf(plan),
      fingerprint: fingerprintOf(plan.judgment.findings),
      digest: plan.record.digest,
    };
  }
}
