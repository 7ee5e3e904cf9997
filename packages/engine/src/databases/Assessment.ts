import type { Value } from '../cloud/values';
import type { Database, Outcome, RemedyStep } from '../report';
import { moment, sentences } from '../support/wording';

/** A copy of the data that outlives the database, as long as all that it `needs` does. */
export interface Copy {
  what: string;
  /** The latest time it holds. Absent where it holds everything up to the deletion. */
  upTo?: string;
  /** Whether writes keep reaching it, so that `upTo` moves with the clock. */
  continuous?: boolean;
  needs: string[];
}

/** The facts that decide what a deletion does. Each text is a full sentence. */
export interface Deletion {
  kept?: string;
  blocked?: string;
  /** Handles of objects, the deletion of any of which lifts the block. */
  blockedBy?: string[];
  copies: Copy[];
  /** What is hidden that could save the data, and how to supply it. */
  doubt?: string;
  /** What goes. */
  loss: string;
  /** How to make a deletion survivable. */
  safeguards: RemedyStep[];
}

/** A value whose change matters, in the spelling of the resource that has it. */
export interface Setting {
  role:
    | 'safeguard'
    | 'retain'
    | 'backup-days'
    | 'version'
    | 'restart'
    | 'storage'
    | 'redundancy'
    | 'identity'
    | 'exists';
  field: string;
  value: Value;
  /** For roles that are more or less of something: how much. A switch is 0 or 1. */
  level?: number;
  /** Set on a version that selects a container image, any change of which restarts it. */
  isImage?: boolean;
}

/** What a family says of one database. */
export interface Assessment extends Omit<
  Database,
  'id' | 'ifDeleted' | 'survives' | 'recoverableTo' | 'evidence' | 'source' | 'observedAt'
> {
  /** Only a primary holds data of its own. */
  role: 'primary' | 'replica' | 'compute';
  /** The name of the database whose data it serves, copies or is part of. */
  parent?: string;
  /** The handle of an object whose deletion takes this one's data whatever its own policy. */
  partOf?: string;
  /** Set where only the volume of a database is known. */
  isVolume?: boolean;
  /** Whether ending its backup retention deletes the backups that exist. */
  dropsBackupsAtZero?: boolean;
  deletion: Deletion;
  /** Handles of the keys, buckets, groups and classes that it depends on. */
  uses: string[];
  facts: string[];
  /** False where it is known to have no backup. */
  hasBackup?: boolean;
  /** The version that its spec asks for, where that can differ from the one that runs. */
  wantedVersion?: { field: string; value: string; catchUp: RemedyStep };
}

export interface Fate {
  outcome: Outcome;
  survives: string;
  recoverableTo?: string;
}

function describeCopy(copy: Copy): string {
  if (copy.continuous) return `${copy.what}, up to the last archived write`;
  return copy.upTo ? `${copy.what}, up to ${moment(copy.upTo)} (later writes are lost)` : copy.what;
}

/**
 * What happens to a database's data if it is deleted.
 * @param doomed - Handles of what is deleted along with it, each with its name.
 */
export function fateOf(deletion: Deletion, doomed: ReadonlyMap<string, string> = new Map()): Fate {
  if (deletion.kept) return { outcome: 'kept', survives: deletion.kept };
  if (deletion.blocked && !deletion.blockedBy?.some(handle => doomed.has(handle))) {
    return { outcome: 'blocked', survives: deletion.blocked };
  }
  const undoingOf = (copy: Copy): string | undefined =>
    copy.needs.map(need => doomed.get(need)).find(Boolean);
  const surviving = deletion.copies.filter(copy => !undoingOf(copy));
  if (surviving.length) {
    const times = surviving.map(copy => copy.upTo);
    return {
      outcome: 'recoverable',
      survives: `What survives: ${surviving.slice(0, 3).map(describeCopy).join('; and ')}.`,
      recoverableTo: times.includes(undefined) ? undefined : times.sort().at(-1),
    };
  }
  const undone = deletion.copies.map(
    copy => `It cannot be restored from ${copy.what}, as ${undoingOf(copy)} is deleted too.`,
  );
  return {
    outcome: deletion.doubt ? 'unknown' : 'lost',
    survives: sentences(undone.length ? undone.join(' ') : deletion.loss, deletion.doubt),
  };
}
