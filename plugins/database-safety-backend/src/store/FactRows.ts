import type { Knex } from 'knex';
import { fromColumn, toColumn } from '../support/json';
import { Slices } from '../support/pacing';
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

function textOf({ collection, body }: Fact): Promise<string> | string | null {
  if (body === undefined) return null;
  return collection === 'root' ? toColumn(body) : JSON.stringify(body);
}

/** Reads facts, in a transaction or outside one. */
export class FactReader {
  constructor(protected readonly db: Knex) {}

  async get<Name extends keyof Collections>(
    collection: Name,
    key: string,
  ): Promise<Collections[Name] | undefined> {
    const row = await this.db<FactRow>('facts').where({ collection, key }).first('body');
    return row?.body ? fromColumn(row.body) : undefined;
  }

  /** Hands over each fact that has changed, in the order in which they were written. */
  async eachChangedSince(revision: number, take: (fact: Fact) => void): Promise<void> {
    const slices = new Slices();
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
      for (const { collection, key, body } of rows) {
        if (slices.isOver) await slices.next();
        take({ collection, key, body: body === null ? undefined : await fromColumn(body) } as Fact);
      }
      after = edge && Number(edge.revision);
    }
  }
}

export class FactWriter extends FactReader {
  constructor(
    db: Knex,
    private revision: number,
    private readonly nextRevision: () => Promise<number>,
  ) {
    super(db);
  }

  /** Of two facts with one key, the later wins. */
  async put(facts: Fact[]): Promise<void> {
    const written_at = isoTime();
    const slices = new Slices();
    for (let start = 0; start < facts.length; start += ROWS_PER_INSERT) {
      // Readers page by revision, so no revision holds more than a page.
      if (start) this.revision = await this.nextRevision();
      const rows = new Map<string, FactRow>();
      for (const fact of facts.slice(start, start + ROWS_PER_INSERT)) {
        const { collection, key } = fact;
        const body = await textOf(fact);
        rows.set(`${collection}\n${key}`, {
          collection,
          key,
          body,
          revision: this.revision,
          written_at,
        });
        if (slices.isOver) await slices.next();
      }
      await this.db<FactRow>('facts')
        .insert([...rows.values()])
        .onConflict(['collection', 'key'])
        .merge();
    }
  }

  async purgeRemovedBefore(time: string): Promise<void> {
    await this.db<FactRow>('facts').whereNull('body').where('written_at', '<', time).delete();
  }
}
