import {
  compareVerdicts,
  type Database,
  type Finding,
  finish,
  type Grounds,
  mapInSteps,
  type Steps,
} from '@database-safety/engine/internal';
import type { MatchedDatabase } from '@database-safety/plugin-database-safety-common';
import type { GroundedFinding } from '../fleet/Contribution';
import type { FleetView } from '../fleet/FleetView';
import type { JudgedPlan } from '../fleet/JudgedPlan';
import { databasesOf, type Entry } from '../fleet/Ledger';
import { type Audience, Audiences } from './audiences';
import { retold, standIn, withBareOutcome } from './replacements';
import type { Viewer } from './Viewer';

/** A plan as one viewer may see it. */
export interface RestrictedPlan extends JudgedPlan {
  /** Set where any of it is withheld. */
  isPartial?: boolean;
}

function refsIn(audiences: Audience[]): string[] {
  return audiences.flat().map(({ entityRef }) => entityRef);
}

/**
 * Decides from a finding's grounds whether a viewer gets it whole, retold or not at all. It reads
 * and changes no text. What the viewer has not learnt of counts as hidden.
 */
export class Restriction {
  private readonly audiences: Audiences;

  constructor(
    private readonly fleet: FleetView,
    private readonly viewer: Viewer,
  ) {
    this.audiences = new Audiences(fleet);
  }

  /** The entities that a viewer must have learnt of for `plan`. */
  *refsOfPlan(plan: JudgedPlan): Steps<string[]> {
    const { grounds = {}, databases } = plan.judgment;
    const named: Grounds = { databases: databases.flatMap(({ mentions = [] }) => mentions) };
    const refs = new Set(this.fleet.placement.allRefsOf(plan));
    yield;
    for (const one of [named, ...Object.values(grounds)]) {
      for (const ref of this.refsOf([one])) refs.add(ref);
      yield;
    }
    return [...refs];
  }

  /** Likewise for `database` and `finding`. */
  refsOf(grounds: (Grounds | undefined)[]): string[] {
    return refsIn(grounds.flatMap(one => this.audiences.ofGrounds(one)));
  }

  database(
    { database, mentions }: Pick<Entry, 'database' | 'mentions'>,
    audiences = this.audiences,
  ): Database {
    if (this.viewer.seesAll) return database;
    const isWhole = mentions?.every(id => this.viewer.sees(audiences.ofDatabase(id)));
    return isWhole ? database : withBareOutcome(database);
  }

  /** For the finding of a live object. */
  finding({ grounds = {}, ...finding }: GroundedFinding): Finding | undefined {
    if (this.viewer.seesAll) return finding;
    const databases = databasesOf(finding).flatMap(id => this.fleet.databases.entry(id) ?? []);
    const visible = databases.filter(({ matches }) => this.viewer.sees(matches));
    return this.cut(
      finding,
      grounds,
      visible.map(({ database }) => database),
      this.audiences,
    );
  }

  /** Nothing where the viewer may not know of the plan. */
  plan(plan: JudgedPlan): RestrictedPlan | undefined {
    return finish(this.planInSteps(plan));
  }

  *planInSteps(plan: JudgedPlan): Steps<RestrictedPlan | undefined> {
    const { fleet, viewer } = this;
    if (viewer.seesAll) return plan;
    const { record, judgment } = plan;
    const isIn = (refs: string[]): boolean =>
      Boolean(record.authors?.includes(viewer.actor)) ||
      (refs.length ? refs.some(ref => viewer.canRead(ref)) : viewer.isPlatform);
    if (!isIn(fleet.placement.allRefsOf(plan))) return undefined;
    yield;
    // Someone whose database another team's plan reaches sees only that part of it.
    const isOwn = isIn(fleet.placement.entityRefsOf(plan));
    const touched = new Map<string, MatchedDatabase>();
    for (const one of judgment.databases) {
      touched.set(one.database.id, fleet.placement.databaseOf(one));
      yield;
    }
    const audiences = new Audiences(fleet, touched);
    const isVisible = (id: string): boolean => viewer.sees(audiences.ofDatabase(id));

    const shown = yield* mapInSteps(judgment.findings, finding => {
      if (!isOwn && !finding.database && finding.address) return undefined;
      const grounds = judgment.grounds && (judgment.grounds[finding.id] ?? {});
      const visible = databasesOf(finding)
        .filter(isVisible)
        .flatMap(id => touched.get(id) ?? []);
      return this.cut(finding, grounds, visible, audiences);
    });
    const kept = shown.filter(finding => finding !== undefined);
    const withheld = judgment.findings.filter((_, index) => !shown[index]);
    const databases = judgment.databases
      .filter(({ database }) => isVisible(database.id))
      .map(one => ({ ...one, database: this.database(one, audiences) }));
    yield;
    const isWhole =
      isOwn &&
      judgment.databases.every(({ database }, index) => databases[index]?.database === database) &&
      judgment.findings.every((finding, index) => shown[index] === finding);
    if (isWhole) return plan;

    const addresses = new Set(kept.map(({ unit, address }) => `${unit} ${address}`));
    const changes = judgment.changes.filter(({ unit, address }) =>
      addresses.has(`${unit} ${address}`),
    );
    const findings = [...kept, ...standIn(withheld, 'this plan')].sort((one, other) =>
      compareVerdicts(one.verdict, other.verdict),
    );
    return {
      record,
      judgment: { findings, changes, changeCount: changes.length, databases },
      isPartial: true,
    };
  }

  /** Without grounds, nothing tells whom its texts name. */
  private cut(
    finding: Finding,
    grounds: Grounds | undefined,
    visible: Database[],
    audiences: Audiences,
  ): Finding | undefined {
    const mayKnow = (some: Grounds): boolean =>
      audiences.ofGrounds(some).every(audience => this.viewer.sees(audience));
    if (grounds && visible.length === databasesOf(finding).length && mayKnow(grounds))
      return finding;
    if (!visible.length) return undefined;
    return retold(finding, visible, {
      change: grounds !== undefined && mayKnow({ changed: grounds.changed }),
      // It is that of the worst namesake.
      outcome: visible[0].id === finding.database,
    });
  }
}
