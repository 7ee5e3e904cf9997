import { REMOVALS_KEPT_MS } from '../store/FactRows';
import type { Fact } from '../store/records';
import type { Store } from '../store/Store';
import { coalesced, paced } from '../support/pacing';
import { MINUTE, SECOND } from '../support/time';
import type { EntryListener, FleetView } from './FleetView';
import { JudgedState, type JudgedStateOptions } from './JudgedState';
import { contributor, type Dirt, noDirt } from './Mirror';

/** Risks and roots age without any write. */
const REJUDGE_MS = 5 * MINUTE;
/** That is spread over steps, as every request waits for the one under way. */
const REJUDGE_STEP_MS = 5 * SECOND;

/** Keeps this replica in step with the store, so that all replicas give the same answers. */
export class Fleet {
  private readonly state: JudgedState;
  private readonly sync = coalesced(() => this.catchUp());
  private readonly entryListeners: EntryListener[] = [];
  private readonly changeListeners: (() => void)[] = [];
  private readonly assumed: Fact[] = [];
  private dirt: Dirt = noDirt();
  private revision = 0;
  private syncedAt = Date.now();
  private rejudgedAt = Date.now();

  constructor(private readonly options: JudgedStateOptions & { store: Store }) {
    this.state = new JudgedState(options, (id, entry) =>
      this.entryListeners.forEach(listener => listener(id, entry)),
    );
  }

  /** The only way to read the fleet. It first catches up with every write made before the call. */
  async current(): Promise<FleetView> {
    await this.sync();
    return this.state;
  }

  /** Applies a fact on this replica alone, ahead of the store. The caller must see it stored. */
  async assume(fact: Fact): Promise<void> {
    this.assumed.push(fact);
    await this.sync();
  }

  onEntry(listener: EntryListener): void {
    this.entryListeners.push(listener);
  }

  onChange(listener: () => void): void {
    this.changeListeners.push(listener);
  }

  private async catchUp(): Promise<void> {
    const revision = await this.options.store.revision();
    // A lower revision means that the database was restored from a backup.
    if (revision < this.revision || Date.now() - this.syncedAt > REMOVALS_KEPT_MS / 2) {
      this.state.reset();
      this.revision = 0;
    }
    if (revision > this.revision) await this.load();
    // The dirt outlives a load that fails halfway, so nothing that was applied goes unjudged.
    const { dirt } = this;
    for (const fact of this.assumed.splice(0)) this.state.records.apply(fact, dirt);
    this.state.records.refreshStatuses(dirt);
    const hasChanged =
      dirt.contributors.size + dirt.keys.size + dirt.databases.size > 0 || dirt.entities;
    const agedMs = Date.now() - this.rejudgedAt;
    const aged =
      agedMs > REJUDGE_STEP_MS ? this.state.databases.oldestContributors(agedMs / REJUDGE_MS) : [];
    if (aged.length) this.rejudgedAt = Date.now();
    for (const key of aged) dirt.contributors.add(key);
    await this.state.rejudge(dirt);
    this.dirt = noDirt();
    [this.revision, this.syncedAt] = [revision, Date.now()];
    if (hasChanged) this.changeListeners.forEach(listener => listener());
  }

  private async load(): Promise<void> {
    const { store } = this.options;
    const { dirt } = this;
    const mirror = this.state.records;
    for await (const facts of store.facts.changedSince(this.revision)) {
      await paced(facts, fact => mirror.apply(fact, dirt));
    }
    for (const record of await store.plans.changedSince(this.revision)) {
      const plan = record.isActive
        ? (mirror.plans.get(record.id)?.plan ?? (await store.plans.content(record.id)))
        : undefined;
      if (plan) mirror.plans.set(record.id, { record, plan });
      else mirror.plans.delete(record.id);
      dirt.contributors.add(contributor.plan(record.id));
    }
  }
}
