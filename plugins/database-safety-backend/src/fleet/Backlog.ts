import type { Steps } from '@database-safety/engine/internal';
import { MultiMap } from '../support/MultiMap';
import type { Basis, Dependency } from './dependencies';

/**
 * Why a contributor must be judged again, the least pressing first.
 * - `aged`: only time has passed.
 * - `detail`: it will speak of the same databases, so only their readers wait for it.
 * - `record`: its own record was written, and nothing that it read.
 * - `lead`: it may now speak of any database.
 */
const CAUSES = ['aged', 'detail', 'record', 'lead'] as const;
export type Cause = (typeof CAUSES)[number];

/** Knows what each judgment rests on, and so which are out of date. */
export class Backlog {
  /** Every request waits for these. */
  readonly pressing = new Map<string, Cause>();
  readonly deferred = new Map<string, Cause>();
  /** In the order in which they were judged. */
  private readonly bases = new Map<string, Basis>();
  private readonly leadReaders = new MultiMap<Dependency, string>();
  private readonly detailReaders = new MultiMap<Dependency, string>();
  private readonly assessors = new MultiMap<string, string>();
  private readonly watches = new Set<Set<string>>();

  /** Whether any judgment, finished or not, can be outdated. None can at the start. */
  get hasReaders(): boolean {
    return this.bases.size + this.watches.size > 0;
  }

  basisOf(key: string): Basis | undefined {
    return this.bases.get(key);
  }

  assessorsOf(database: string): ReadonlySet<string> {
    return this.assessors.get(database);
  }

  add(key: string, cause: Cause): void {
    const other = this.pressing.get(key) ?? this.deferred.get(key) ?? cause;
    const causes = [cause, other];
    const isBoth = causes.includes('record') && causes.includes('detail');
    const worst = isBoth ? 'lead' : CAUSES[Math.max(...causes.map(one => CAUSES.indexOf(one)))];
    const isPressing = worst === 'record' || worst === 'lead';
    if (isPressing) this.deferred.delete(key);
    (isPressing ? this.pressing : this.deferred).set(key, worst);
    if (isPressing) for (const watch of this.watches) watch.add(key);
  }

  /** `reach` is `detail` where the change cannot lead anywhere new, and `lead` where even a detail can. */
  outdate(changed: Dependency, reach?: 'detail' | 'lead'): void {
    for (const key of this.leadReaders.get(changed)) this.add(key, reach ?? 'lead');
    for (const key of this.detailReaders.get(changed)) this.add(key, reach ?? 'detail');
    for (const watch of this.watches) watch.add(changed);
  }

  /** Adds the given fraction of all judgments, oldest first. Tells whether that was any. */
  age(fraction: number): boolean {
    let left = this.bases.size * fraction;
    if (left < 1) return false;
    for (const key of this.bases.keys()) {
      if (left-- <= 0) break;
      this.add(key, 'aged');
    }
    return true;
  }

  /** Fills a set with the dependencies that change and the contributors that become pressing. */
  watch(changes: Set<string>): () => void {
    this.watches.add(changes);
    return () => this.watches.delete(changes);
  }

  /** Notes that a contributor is up to date; without a basis, that it has nothing to add. */
  *settle(key: string, basis: Basis | undefined): Steps {
    for (const [verb, side] of [
      ['delete', this.bases.get(key)],
      ['add', basis],
    ] as const) {
      if (!side) continue;
      yield* file(this.leadReaders, verb, side.leads, key);
      yield* file(this.detailReaders, verb, side.details, key);
      yield* file(this.assessors, verb, side.assessed, key);
    }
    this.bases.delete(key);
    if (basis) this.bases.set(key, basis);
    this.pressing.delete(key);
    this.deferred.delete(key);
  }
}

function* file<Key>(
  index: MultiMap<Key, string>,
  verb: 'add' | 'delete',
  keys: Key[],
  reader: string,
): Steps {
  for (const [position, key] of keys.entries()) {
    index[verb](key, reader);
    if (position % 1_000 === 999) yield;
  }
}
