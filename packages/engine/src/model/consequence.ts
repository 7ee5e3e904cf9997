import type { Outcome, SurvivingCopy } from '../report';
import { code, moment, sentences } from '../support/wording';
import type { Copy, Deletion } from './Assessment';
import { databaseHandle } from './handles';

/** What happens to a database's data when it is deleted. */
export interface Consequence {
  outcome: Outcome;
  survives: string;
  copies?: SurvivingCopy[];
  recoverableTo?: string;
}

/** The handles of all that is deleted, each with what a sentence calls it. */
export type Doomed = Pick<ReadonlyMap<string, string>, 'get' | 'has'>;

function describeCopy(copy: Copy): string {
  if (copy.continuous) return `${copy.what}, up to the last archived write`;
  return copy.upTo ? `${copy.what}, up to ${moment(copy.upTo)} (later writes are lost)` : copy.what;
}

/** The one answer to what a deletion does, given what is deleted along with it. */
export function consequenceOf(deletion: Deletion, doomed: Doomed = new Map()): Consequence {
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
      copies: surviving.map(({ kind, name, upTo, continuous }) => ({
        kind,
        name,
        upTo: continuous ? undefined : upTo,
      })),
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

/** What a replica leaves: the database that it copies. */
export function sourceCopy(name: string): Copy {
  return { kind: 'source', name, what: `its source ${code(name)}`, needs: [databaseHandle(name)] };
}
