import type { Plan } from '@database-safety/engine/internal';
import type { PlanKey, PlanState } from '@database-safety/plugin-database-safety-common';
import type { Knex } from 'knex';
import type { RootKey } from '../settings';
import { hashOf } from '../support/hash';
import { fromColumn, toColumn } from '../support/json';
import { Slices } from '../support/pacing';
import { isoTime } from '../support/time';
import { REMOVALS_KEPT_MS } from './FactRows';
import type { Judgment, PlanDetails, PlanRecord } from './records';

interface PlanRow {
  id: string;
  key_hash: string;
  root_hash: string;
  ref_hash: string;
  merged_hash: string | null;
  state: PlanState;
  is_active: boolean | number;
  is_conclusive: boolean | number;
  digest: string;
  planned_at: string;
  uploaded_at: string;
  details: string;
  revision: number;
  written_at: string;
}

interface ContentRow {
  plan_id: string;
  plan: string;
  judgment: string;
}

const CONTENTS_PER_QUERY = 200;

export function rootHash({ repo, root, workspace }: RootKey): string {
  return hashOf(repo, root, workspace);
}

export function keyHash({ repo, root, workspace, ref }: PlanKey): string {
  return hashOf(repo, root, workspace, ref);
}

/** A pull request or a branch. */
export type RefKey = Pick<PlanKey, 'repo' | 'ref'>;

function refHash({ repo, ref }: RefKey): string {
  return hashOf(repo, ref);
}

function toRecord(row: PlanRow): PlanRecord {
  return {
    ...(JSON.parse(row.details) as PlanDetails),
    id: row.id,
    state: row.state,
    isActive: Boolean(row.is_active),
    isConclusive: Boolean(row.is_conclusive),
    digest: row.digest,
    plannedAt: row.planned_at,
    uploadedAt: row.uploaded_at,
  };
}

function toRow(record: PlanRecord, revision: number): PlanRow {
  const { id, state, isActive, isConclusive, digest, plannedAt, uploadedAt, ...details } = record;
  return {
    id,
    key_hash: keyHash(record),
    root_hash: rootHash(record),
    ref_hash: refHash(record),
    merged_hash: record.mergedFrom ? refHash({ ...record, ref: record.mergedFrom }) : null,
    state,
    is_active: isActive,
    is_conclusive: isConclusive,
    digest,
    planned_at: plannedAt,
    uploaded_at: uploadedAt,
    details: JSON.stringify(details),
    revision,
    written_at: isoTime(),
  };
}

/** Reads plans, in a transaction or outside one. */
export class PlanReader {
  constructor(protected readonly db: Knex) {}

  async get(id: string): Promise<PlanRecord | undefined> {
    return (await this.select(query => query.where({ id })))[0];
  }

  /** Newest first. */
  ofKey(key: PlanKey): Promise<PlanRecord[]> {
    return this.select(query => query.where({ key_hash: keyHash(key) }));
  }

  /** The newest plans of every root. */
  ofRef(key: RefKey, limit: number): Promise<PlanRecord[]> {
    return this.select(query => query.where({ ref_hash: refHash(key) }).limit(limit));
  }

  mergedFrom(key: RefKey, limit: number): Promise<PlanRecord[]> {
    return this.select(query => query.where({ merged_hash: refHash(key) }).limit(limit));
  }

  /** The newest plans of a root that have been neither superseded nor applied. */
  unappliedOf(root: RootKey, limit: number): Promise<PlanRecord[]> {
    return this.select(query =>
      query
        .where({ root_hash: rootHash(root) })
        .whereNotIn('state', ['superseded', 'applied'])
        .limit(limit),
    );
  }

  /** Those of a root that have ended and still show on cards. */
  lingeringOf(root: RootKey): Promise<PlanRecord[]> {
    return this.select(query =>
      query.where({ root_hash: rootHash(root), is_active: true }).whereNot({ state: 'pending' }),
    );
  }

  async hasConclusiveAfter(record: PlanRecord): Promise<boolean> {
    const newer = this.db<PlanRow>('plans')
      .where({ root_hash: rootHash(record), is_conclusive: true })
      .where('planned_at', '>', record.plannedAt);
    return (await newer.first('id')) !== undefined;
  }

  async countPending(): Promise<number> {
    const [{ total }] = await this.db('plans')
      .where({ is_active: true, state: 'pending' })
      .count({ total: '*' });
    return Number(total);
  }

  /** From the start, only the active ones matter. */
  changedSince(revision: number): Promise<PlanRecord[]> {
    return this.select(query =>
      revision ? query.where('revision', '>', revision) : query.where({ is_active: true }),
    );
  }

  async content(id: string): Promise<Plan | undefined> {
    return (await this.contents([id])).get(id);
  }

  async contents(ids: string[]): Promise<Map<string, Plan>> {
    const plans = new Map<string, Plan>();
    const slices = new Slices();
    for (let start = 0; start < ids.length; start += CONTENTS_PER_QUERY) {
      const rows = await this.db<ContentRow>('plan_contents')
        .whereIn('plan_id', ids.slice(start, start + CONTENTS_PER_QUERY))
        .select('plan_id', 'plan');
      for (const row of rows) {
        if (slices.isOver) await slices.next();
        plans.set(row.plan_id, await fromColumn(row.plan));
      }
    }
    return plans;
  }

  async judgment(id: string): Promise<Judgment | undefined> {
    const row = await this.db<ContentRow>('plan_contents').where({ plan_id: id }).first('judgment');
    return row && fromColumn(row.judgment);
  }

  protected async select(
    narrow: (query: Knex.QueryBuilder<PlanRow>) => Knex.QueryBuilder,
  ): Promise<PlanRecord[]> {
    const rows: PlanRow[] = await narrow(this.db<PlanRow>('plans'))
      .orderBy('planned_at', 'desc')
      .orderBy('uploaded_at', 'desc');
    return rows.map(toRecord);
  }
}

export class PlanWriter extends PlanReader {
  constructor(
    db: Knex,
    private readonly revision: number,
  ) {
    super(db);
  }

  async insert(record: PlanRecord, plan: Plan, judgment: Judgment): Promise<void> {
    await this.db<PlanRow>('plans').insert(toRow(record, this.revision));
    await this.db<ContentRow>('plan_contents').insert({
      plan_id: record.id,
      plan: await toColumn(plan),
      judgment: await toColumn(judgment),
    });
  }

  /** A plan that has only just ended stays, until every replica has seen it end. */
  async purgeEnded({ before, keepAtMost }: { before: string; keepAtMost: number }): Promise<void> {
    const edge = await this.db<PlanRow>('plans')
      .orderBy('uploaded_at', 'desc')
      .offset(keepAtMost - 1)
      .first('uploaded_at');
    const cutOff = [before, edge?.uploaded_at ?? ''].sort()[1];
    const ended = (): Knex.QueryBuilder =>
      this.db('plans')
        .where({ is_active: false })
        .where('uploaded_at', '<', cutOff)
        .where('written_at', '<', isoTime(Date.now() - REMOVALS_KEPT_MS));
    await this.db('plan_contents').whereIn('plan_id', ended().select('id')).delete();
    await ended().delete();
  }

  async update(record: PlanRecord, judgment?: Judgment): Promise<void> {
    await this.db<PlanRow>('plans').where({ id: record.id }).update(toRow(record, this.revision));
    if (judgment) {
      await this.db<ContentRow>('plan_contents')
        .where({ plan_id: record.id })
        .update({ judgment: await toColumn(judgment) });
    }
  }
}
