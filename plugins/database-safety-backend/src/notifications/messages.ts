import { printable } from '@database-safety/engine/internal';
import type { PendingFinding } from '@database-safety/plugin-database-safety-common';
import { planSourceName } from '../fleet/judging';
import type { Entry } from '../fleet/Ledger';
import { databasePath, planPath } from '../links';
import type { HistoryRecord, Message, PlanRecord } from '../store/records';

const PAST_TENSE: Record<string, string | undefined> = {
  approve: 'approved',
  reject: 'rejected',
  revoke: 'revoked a decision on',
  override: 'overrode the review of',
};

/** Notifications may be shown as Markdown, or sent on to chat and mail. */
function plain(text: string): string {
  return printable(text.replace(/\s+/g, ' '))
    .replaceAll('`', '')
    .replace(/[[\]<>]/g, bracket => ('[<'.includes(bracket) ? '(' : ')'));
}

/** To the author; an override goes to everyone whose database it concerns as well. */
export function decisionMessages(
  plan: PlanRecord,
  { action, actor, reason = '' }: HistoryRecord,
  stakeholders: string[],
): Message[] {
  const isOverride = action === 'override';
  const recipients = [...new Set([plan.authorRef ?? [], isOverride ? stakeholders : []].flat())];
  if (!recipients.length) return [];
  const title = `${isOverride ? 'Emergency: ' : ''}${actor} ${PAST_TENSE[action]} the ${planSourceName(plan)}`;
  return [
    {
      recipients,
      title: plain(title),
      description: plain(reason),
      link: planPath(plan.id),
      severity: isOverride ? 'critical' : 'normal',
    },
  ];
}

/** It links to the database, which stays the same across re-plans. */
export function lossMessage(
  finding: PendingFinding,
  { database, matches }: Entry,
  plan: PlanRecord | undefined,
): Pick<Message, 'title' | 'description' | 'link'> {
  // With namesakes, the details are those of the worst case, which may be another team's.
  const details = finding.candidates ? [] : [finding.cause, finding.remedy.summary];
  return {
    title: plain(finding.headline),
    description: plain(
      [plan && `In the ${planSourceName(plan)}.`, ...details].filter(Boolean).join(' '),
    ),
    link: databasePath(database.id, matches),
  };
}
