import type { ReadKey, Reads, Steps } from '@database-safety/engine/internal';

/** Something whose change makes a judgment out of date. */
export type Dependency =
  | 'clusters'
  | `${'coverage' | 'gaps' | 'root' | 'uses'}\n${string}`
  | `entry\n${string}\n${string}`;

/** Stands for every cluster. */
const ANY = '';

export const dependency = {
  entry: (entry: string, cluster = ANY): Dependency => `entry\n${cluster}\n${entry}`,
  root: (hash: string): Dependency => `root\n${hash}`,
  uses: (handle: string): Dependency => `uses\n${handle}`,
};

/** What a judgment rests on. */
export interface Basis {
  /** What led it to its databases. A change to one of these may lead it to any other. */
  leads: Dependency[];
  /** A change to one of these alters only what it says of the databases that it has assessed. */
  details: Dependency[];
  assessed: string[];
}

export const NO_BASIS: Basis = { leads: [], details: [], assessed: [] };

/** The index entry that a dependency stands for, if it stands for one. */
export function entryOf(key: Dependency): string | undefined {
  return /^entry\n[^\n]*\n(.*)$/s.exec(key)?.[1];
}

export function handleOf(key: Dependency): string | undefined {
  return key.startsWith(dependency.uses('')) ? key.slice(dependency.uses('').length) : undefined;
}

/**
 * An entry that was looked up in several clusters is kept once, for any. A namesake in another
 * cluster may then cause a needless judgment, but no judgment holds a key for each cluster.
 */
export function* basisOf(allReads: Reads[]): Steps<Basis> {
  const [leads, details] = [new Set<Dependency>(), new Set<Dependency>()];
  const entries = new Map<string, { cluster: string; isDetail?: boolean }>();
  for (const reads of allReads) {
    for (const key of reads.keys()) {
      if (key.of === 'entry') {
        const other = entries.get(key.entry);
        const isDetail = key.isDetail && other?.isDetail;
        entries.set(key.entry, other ? { cluster: ANY, isDetail } : key);
      } else if (key.of === 'clusters') leads.add('clusters');
      else (key.of === 'gaps' ? details : leads).add(`${key.of}\n${key.cluster}`);
      yield;
    }
  }
  for (const [entry, { cluster, isDetail }] of entries) {
    (isDetail ? details : leads).add(dependency.entry(entry, cluster));
    yield;
  }
  const assessed = allReads.flatMap(reads => [...reads.assessed]);
  return { leads: [...leads], details: [...details], assessed };
}

/** What a write to the live state makes out of date. */
export function outdatedBy(keys: ReadKey[]): Dependency[] {
  return keys.flatMap((key): Dependency | Dependency[] => {
    if (key.of === 'clusters') return 'clusters';
    return key.of === 'entry'
      ? [dependency.entry(key.entry, key.cluster), dependency.entry(key.entry)]
      : `${key.of}\n${key.cluster}`;
  });
}
