import type { Steps } from '@database-safety/engine/internal';
import { REMOVALS_KEPT_MS } from '../store/FactRows';
import type { Fact } from '../store/records';
import type { Store } from '../store/Store';
import { coalesced } from '../support/pacing';
import { MINUTE, SECOND } from '../support/time';
import type { Concern } from './concerns';
import type { Basis } from './dependencies';
import type { ChangeListener, EntryListener, FleetView, StoredView } from './FleetView';
import { JudgedState, type JudgedStateOptions } from './JudgedState';
import { Rejudger } from './Rejudger';

/** Risks and roots age without any write. */
const REJUDGE_MS = 5 * MINUTE;
const REJUDGE_STEP_MS = 5 * SECOND;

/** Keeps this replica in step with the store, so that all replicas give the same answers. */
export class Fleet {
  private readonly state: JudgedState;
  private readonly rejudger: Rejudger;
  private readonly catchUp = coalesced(() => this.rejudger.catchUp(() => this.load()));
  private readonly entryListeners: EntryListener[] = [];
  private readonly changeListeners: ChangeListener[] = [];
  private readonly assumed: Fact[] = [];
  private revision = 0;
  private loadedAt = Date.now();
  private agedAt = Date.now();

  constructor(private readonly options: JudgedStateOptions & { store: Store }) {
    this.state = new JudgedState(options, {
      onEntry: (id, entry) => this.entryListeners.forEach(listener => listener(id, entry)),
      onChange: change => this.changeListeners.forEach(listener => listener(change)),
    });
    this.rejudger = new Rejudger(this.state);
  }

  /**
   * The only way to read judgments. It first catches up with every write made before the call.
   * With a concern, what the view says of anything else may be out of date, save where it belongs.
   */
  async current(concern?: Concern): Promise<FleetView> {
    await this.catchUp();
    await this.rejudger.refresh(concern);
    return this.state;
  }

  /** For those who need no judgment. */
  async stored(): Promise<StoredView> {
    await this.catchUp();
    return this.state;
  }

  /** Applies a fact on this replica alone, ahead of the store. The caller must see it stored. */
  async assume(fact: Fact): Promise<void> {
    this.assumed.push(fact);
    await this.catchUp();
  }

  /** Makes a judgment of one's own against the current state, without holding up the process. */
  async judge<Result extends { basis: Basis }>(
    start: (fleet: FleetView) => Steps<Result>,
  ): Promise<Result> {
    await this.catchUp();
    return this.rejudger.judge(() => start(this.state));
  }

  onEntry(listener: EntryListener): void {
    this.entryListeners.push(listener);
  }

  onChange(listener: ChangeListener): void {
    this.changeListeners.push(listener);
  }

  private async load(): Promise<void> {
    const { store } = this.options;
    const revision = await store.revision();
    // A lower revision means that the database was restored from a backup.
    if (revision < this.revision || Date.now() - this.loadedAt > REMOVALS_KEPT_MS / 2) {
      this.state.reset();
      [this.revision, this.agedAt] = [0, Date.now()];
    }
    const { backlog, records } = this.state;
    if (revision > this.revision) {
      await store.facts.eachChangedSince(this.revision, fact => records.apply(fact));
      const changed = await store.plans.changedSince(this.revision);
      const contents = await store.plans.contents(
        changed
          .filter(({ id, isActive }) => isActive && !records.plans.has(id))
          .map(({ id }) => id),
      );
      for (const record of changed) records.applyPlan(record, contents.get(record.id));
    }
    for (const fact of this.assumed.splice(0)) records.apply(fact);
    records.refreshStatuses();
    const agedMs = Date.now() - this.agedAt;
    if (agedMs > REJUDGE_STEP_MS && backlog.age(agedMs / REJUDGE_MS)) this.agedAt = Date.now();
    [this.revision, this.loadedAt] = [revision, Date.now()];
  }
}
