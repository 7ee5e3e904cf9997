import type { KnownDatabase, Steps } from '@database-safety/engine/internal';
import { isDeepStrictEqual } from 'node:util';
import type { RootRecord } from '../store/records';
import { MultiMap } from '../support/MultiMap';

interface JudgedRoot {
  record: RootRecord;
  databases: KnownDatabase[];
}

interface User {
  hash: string;
  database: KnownDatabase;
}

/** Whether two records of a root list the same, whenever they were made and whatever is proposed. */
export function* isSameState(one?: RootRecord, other?: RootRecord): Steps<boolean> {
  if (!one || !other) return one === other;
  if (one.cluster !== other.cluster || one.resources.length !== other.resources.length)
    return false;
  for (const [index, { address, type, unit, state }] of one.resources.entries()) {
    const twin = other.resources[index];
    if (address !== twin.address || type !== twin.type || unit !== twin.unit) return false;
    if (!isDeepStrictEqual(state, twin.state)) return false;
    yield;
  }
  return true;
}

/** The databases of every root, by root, by id and by what they depend on. */
export class Roots {
  private readonly judged = new Map<string, { record: RootRecord; users: User[] }>();
  private readonly users = new MultiMap<string, User>();
  private readonly holders = new MultiMap<string, User>();

  recordOf(hash: string): RootRecord | undefined {
    return this.judged.get(hash)?.record;
  }

  databasesOf(hash: string): KnownDatabase[] {
    return this.judged.get(hash)?.users.map(({ database }) => database) ?? [];
  }

  holdersOf(id: string): string[] {
    return [...new Set([...this.holders.get(id)].map(({ hash }) => hash))];
  }

  /** As the root that has reported last has it. */
  find(id: string): KnownDatabase | undefined {
    return [...this.holders.get(id)]
      .map(({ database }) => database)
      .sort((one, other) => (other.observedAt ?? '').localeCompare(one.observedAt ?? ''))[0];
  }

  /** The roots with a database that depends on a handle. */
  using(handle: string): string[] {
    return [...this.users.get(handle)].map(({ hash }) => hash);
  }

  usersOf(handle: string): KnownDatabase[] {
    // Sorted, so that the order in which roots were judged does not show.
    const keyOf = ({ id, source }: KnownDatabase): string => `${id}\n${source}`;
    return [...this.users.get(handle)]
      .map(({ database }) => database)
      .sort((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1));
  }

  /** Returns the handles that its databases used or now use. */
  *set(hash: string, root: JudgedRoot | undefined): Steps<Set<string>> {
    const users = root?.databases.map(database => ({ hash, database })) ?? [];
    const handles = new Set<string>();
    for (const [verb, side = []] of [
      ['delete', this.judged.get(hash)?.users],
      ['add', users],
    ] as const) {
      for (const user of side) {
        this.holders[verb](user.database.id, user);
        for (const handle of user.database.uses) {
          this.users[verb](handle, user);
          handles.add(handle);
        }
        yield;
      }
    }
    if (root) this.judged.set(hash, { record: root.record, users });
    else this.judged.delete(hash);
    return handles;
  }
}
