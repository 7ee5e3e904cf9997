import { fingerprintOf, finish, isGating, type Steps } from '@database-safety/engine/internal';
import type { FleetView } from '../fleet/FleetView';
import { databasesOf } from '../fleet/Ledger';
import type { JudgedPlan } from '../fleet/JudgedPlan';
import type { Settings } from '../settings';
import type { HistoryRecord } from '../store/records';
import type { Case, Need } from './review';

/** A judgment is replaced, never changed. */
const fingerprints = new WeakMap<JudgedPlan['judgment'], string>();

/** Works out who must approve a plan. */
export class Cases {
  constructor(
    private readonly fleet: FleetView,
    private readonly settings: Settings,
  ) {}

  of(plan: JudgedPlan, history: HistoryRecord[]): Case {
    return finish(this.inSteps(plan, history));
  }

  *inSteps(plan: JudgedPlan, history: HistoryRecord[]): Steps<Case> {
    const { record, judgment } = plan;
    const gating = judgment.findings.filter(isGating);
    const affected = new Set(gating.flatMap(databasesOf));
    const needs: Need[] = [];
    for (const one of judgment.databases) {
      if (!affected.has(one.database.id)) continue;
      const { id, name, owners } = this.fleet.placement.databaseOf(one);
      needs.push({ subject: name, database: id, owners });
      yield;
    }
    const named = new Set(needs.map(({ database }) => database));
    if (gating.some(({ database }) => !named.has(database))) {
      needs.push({
        subject: 'what cannot be seen',
        owners: this.fleet.entities.ownersOf(this.fleet.placement.entityRefsOf(plan)),
      });
    }
    yield;
    const fingerprint = fingerprints.get(judgment) ?? fingerprintOf(judgment.findings);
    fingerprints.set(judgment, fingerprint);
    yield;
    return {
      record,
      fingerprint,
      // An owner might be the author, unless we know who that is.
      needs: record.authorRef ? needs : needs.map(need => ({ ...need, owners: [] })),
      history,
      platformGroup: this.settings.platformGroup,
      isReportOnly: this.settings.ofRoot(record).reportOnly,
    };
  }

  /** The owners of everything that a plan touches. */
  stakeholdersOf(plan: JudgedPlan): string[] {
    return this.fleet.entities.ownersOf(this.fleet.placement.allRefsOf(plan));
  }
}
