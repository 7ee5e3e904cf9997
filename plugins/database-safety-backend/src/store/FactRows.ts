import type { Knex } from 'knex';
import { HOUR, isoTime } from '../support/time';
import type { Collections, Fact } from './records';

interface FactRow {
  collection: Fact['collection'];
  key: string;
  body: string | null;
  revision: number | string;
  written_at: string;
}

/** A removal is kept this long, so a replica that was cut off for half of it starts afresh. */
export const REMOVALS_KEPT_MS = HOUR;
/** SQLite takes at most 500 rows in one insert. */
const ROWS_PER_INSERT = 400;
const ROWS_PER_PAGE = 2_000;

function toFact({ collection, key, body }: Pick<FactRow, 'collection' | 'key' | 'body'>): Fact {
  return { collection, key, body: body === null ? undefined : JSON.parse(body) };
}

/** Reads facts, in a transaction or outside one. */
export class FactReader {
  constructor(protected readonly db: Knex) {}

  async get<Name extends keyof Collections>(
    collection: Name,
    key: string,
  ): Promise<Collections[Name] | undefined> {
    const row = await this.db<FactRow>('facts').where({ collection, key }).first('body');
    return row?.body ? JSON.parse(row.body) : undefined;
  }

  /** Pages of whole writes, in the order in which they were made. */
  async *changedSince(revision: number): AsyncGenerator<Fact[]> {
    for (let after: number | undefined = revision; after !== undefined;) {
      const newer = (): Knex.QueryBuilder<FactRow> =>
        this.db<FactRow>('facts')
          .where('revision', '>', after ?? 0)
          .orderBy('revision');
      const edge: Pick<FactRow, 'revision'> | undefined = await newer()
        .offset(ROWS_PER_PAGE)
        .first('revision');
      const rows: FactRow[] = await (
        edge ? newer().where('revision', '<=', edge.revision) : newer()
      ).select('collection', 'key', 'body');
      yield rows.map(toFact);
      after = edge && Number(edge.revision);
    }
  }
}

export class FactWriter extends FactReader {
  constructor(
    db: Knex,
    private readonly revision: number,
  ) {
    super(db);
  }

  /** Of two facts with one key, the later wins. */
  async put(facts: Fact[]): Promise<void> {
    const written_at = isoTime();
    const rows = [
      ...new Map(facts.map(fact => [`${fact.collection}\n${fact.key}`, fact])).values(),
    ].map(({ collection, key, body }): FactRow => ({
      collection,
      key,
      body: body === undefined ? null : JSON.stringify(body),
      revision: this.revision,
      written_at,
    }));
    for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
      await this.db<FactRow>('facts')
        .insert(rows.slice(start, start + ROWS_PER_INSERT))
        .onConflict(['collection', 'key'])
        .merge();
    }
  }

  async purgeRemovedBefore(time: string): Promise<void> {
    await this.db<FactRow>('facts').whereNull('body').where('written_at', '<', time).delete();
  }
}
