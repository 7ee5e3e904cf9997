import type { MatchedDatabase } from '@database-safety/plugin-database-safety-common';
import type { FleetView } from './FleetView';
import type { JudgedPlan } from './JudgedPlan';

/** Where a plan belongs in the catalog. */
export class Placement {
  constructor(private readonly fleet: FleetView) {}

  databasesOf({ judgment }: JudgedPlan): MatchedDatabase[] {
    return judgment.databases.map(one => this.databaseOf(one));
  }

  databaseOf({ database, marks }: JudgedPlan['judgment']['databases'][number]): MatchedDatabase {
    const { entities, databases } = this.fleet;
    const entry = databases.entry(database.id);
    const matches = entry?.matches ?? entities.match([marks]);
    const owners = entry?.owners ?? entities.ownersOf(matches.map(({ entityRef }) => entityRef));
    return { ...database, verdict: entry?.verdict ?? 'safe', matches, owners };
  }

  /** The entities that its upload or its root names. */
  namedRefsOf({ record }: JudgedPlan): string[] {
    const ofRoot = this.fleet.entities.matchRoot(record).map(({ entityRef }) => entityRef);
    return record.entityRef ? [record.entityRef, ...ofRoot] : ofRoot;
  }

  /** The entities that a plan was made for; failing that, those of its own or its root's databases. */
  entityRefsOf(plan: JudgedPlan): string[] {
    const named = this.namedRefsOf(plan);
    const touched = named.length ? named : this.touchedRefsOf(plan);
    return [...new Set(touched.length ? touched : this.fleet.entityRefsOfRoot(plan.record))];
  }

  allRefsOf(plan: JudgedPlan): string[] {
    return [...new Set([...this.entityRefsOf(plan), ...this.touchedRefsOf(plan)])];
  }

  private touchedRefsOf({ judgment }: JudgedPlan): string[] {
    const { entities, databases } = this.fleet;
    return judgment.databases
      .flatMap(
        ({ database, marks }) => databases.entry(database.id)?.matches ?? entities.match([marks]),
      )
      .map(({ entityRef }) => entityRef);
  }
}
