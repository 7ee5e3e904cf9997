import type { MatchedDatabase } from '@database-safety/plugin-database-safety-common';
import { redactJudgment } from '../access/redact';
import type { Viewer } from '../access/Viewer';
import type { Fleet } from '../fleet/Fleet';
import type { JudgedPlan } from '../plans/JudgedPlan';

function refsOf(databases: MatchedDatabase[]): string[] {
  return databases.flatMap(({ matches }) => matches.map(({ entityRef }) => entityRef));
}

/** Where a plan belongs in the catalog, and so who may see how much of it. */
export class Placement {
  constructor(private readonly fleet: Fleet) {}

  databasesOf({ judgment }: JudgedPlan): MatchedDatabase[] {
    const { entities, ledger } = this.fleet;
    return judgment.databases.map(({ database, marks }) => {
      const entry = ledger.entry(database.id);
      const matches = entry?.matches ?? entities.match([marks]);
      const owners = entry?.owners ?? entities.ownersOf(matches.map(({ entityRef }) => entityRef));
      return { ...database, verdict: entry?.verdict ?? 'safe', matches, owners };
    });
  }

  /** The entities that its upload or its root names. */
  namedRefsOf({ record }: JudgedPlan): string[] {
    const ofRoot = this.fleet.entities.matchRoot(record).map(({ entityRef }) => entityRef);
    return record.entityRef ? [record.entityRef, ...ofRoot] : ofRoot;
  }

  /** The entities that a plan was made for; failing that, those of its own or its root's databases. */
  entityRefsOf(plan: JudgedPlan): string[] {
    const named = this.namedRefsOf(plan);
    const touched = named.length ? named : refsOf(this.databasesOf(plan));
    return [...new Set(touched.length ? touched : this.fleet.entityRefsOfRoot(plan.record))];
  }

  allRefsOf(plan: JudgedPlan): string[] {
    return [...new Set([...this.entityRefsOf(plan), ...refsOf(this.databasesOf(plan))])];
  }

  hiddenDatabasesOf(plan: JudgedPlan, viewer: Viewer): MatchedDatabase[] {
    return viewer.seesAll
      ? []
      : this.databasesOf(plan).filter(({ matches }) => !viewer.sees(matches));
  }

  /** The plan as a viewer may see it, or nothing. The viewer must have learnt `allRefsOf`. */
  restrict(plan: JudgedPlan, viewer: Viewer): JudgedPlan | undefined {
    if (viewer.seesAll) return plan;
    const refs = this.allRefsOf(plan);
    const isOwnUpload = plan.record.authors?.includes(viewer.actor);
    if (!isOwnUpload && !(refs.length ? refs.some(ref => viewer.canRead(ref)) : viewer.isPlatform))
      return undefined;
    const hidden = new Set(this.hiddenDatabasesOf(plan, viewer).map(({ id }) => id));
    return { record: plan.record, judgment: redactJudgment(plan.judgment, hidden) };
  }
}
