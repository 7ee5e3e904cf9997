import type { HistoryRecord, PlanRecord } from '../store/records';
import type { CaseEntry } from './histories';

export function isDecision({ action }: HistoryRecord): boolean {
  return action === 'approve' || action === 'reject' || action === 'override';
}

/** A maker's next decision ends the last, but a rejection only where it stood at the time. */
function isEndedBy(decision: CaseEntry, { action, actor, ends, revokes }: CaseEntry): boolean {
  if (decision.action === 'reject' && ends) return ends.includes(decision.position);
  return action === 'revoke'
    ? Boolean(revokes?.includes(decision.actor ?? ''))
    : actor === decision.actor;
}

/** Whether an event in the life of its own key ends a decision. A rejection waits for its change to return. */
function isOutlivedBy(decision: CaseEntry, event: CaseEntry, history: CaseEntry[]): boolean {
  if (event.action === 'applied') return true;
  if (decision.action === 'reject') return false;
  if (event.action === 'uploaded')
    return Boolean(event.fingerprint) && event.fingerprint !== decision.fingerprint;
  if (event.action !== 'closed') return false;
  // CI closes a pull request that was merged too. Only one that was reopened had been given up.
  const isReopened = ({ from, action, position }: CaseEntry): boolean =>
    from === event.from && action === 'uploaded' && position > event.position;
  return !event.from || history.some(isReopened);
}

/** The decisions that count for a plan at a time, replayed from its history. */
export function standingAmong(
  history: CaseEntry[],
  record: PlanRecord,
  binds: (decision: HistoryRecord) => boolean,
  at: string,
): CaseEntry[] {
  let standing: CaseEntry[] = [];
  for (const entry of history) {
    const isAct = isDecision(entry) || entry.action === 'revoke';
    standing = standing.filter(decision =>
      isAct
        ? !isEndedBy(decision, entry)
        : decision.from !== entry.from || !isOutlivedBy(decision, entry, history),
    );
    if (isDecision(entry)) standing.push(entry);
  }
  // An approver may have become an author by pushing to the pull request, but not by merging it.
  const isValid = ({ expiresAt = '', actor = '', from }: CaseEntry): boolean =>
    expiresAt > at && !(from ?? record).authors?.includes(actor);
  return standing.filter(
    decision => binds(decision) && (decision.action === 'reject' || isValid(decision)),
  );
}
