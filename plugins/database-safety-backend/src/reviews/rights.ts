import type { Decision } from '@database-safety/plugin-database-safety-common';
import type { Viewer } from '../access/Viewer';
import type { HistoryRecord } from '../store/records';
import { canGive, type Case, reviewOf, standingDecisions } from './review';

/** Why someone may decide nothing on a plan, whatever state it is in. */
export function refusalOf(
  viewer: Viewer,
  subject: Case,
  stakeholders: string[],
): string | undefined {
  const { record, needs, platformGroup } = subject;
  if (!viewer.isUser) return 'A service token cannot decide; a person must.';
  if (record.authors?.includes(viewer.actor))
    return 'You are the author of this plan; someone else must decide.';
  if (viewer.isPlatform) return undefined;
  const platform = platformGroup
    ? `the platform group (${platformGroup})`
    : 'the platform group, which is not configured,';
  if (!record.authorRef)
    return `The author is not known in the catalog, so only ${platform} can decide.`;
  const isOwner = needs.length
    ? needs.some(need => canGive(need, viewer.ownershipRefs, platformGroup))
    : viewer.owns(stakeholders);
  return isOwner ? undefined : `Only an owner of an affected database, or ${platform} can decide.`;
}

/** One's own decision; without one, the approvals for what one could approve oneself. */
export function revocable(viewer: Viewer, subject: Case): HistoryRecord[] {
  const { needs, platformGroup } = subject;
  const standing = standingDecisions(subject);
  const own = standing.filter(({ actor }) => actor === viewer.actor);
  if (own.length) return own;
  const mine = needs.filter(need => canGive(need, viewer.ownershipRefs, platformGroup));
  return standing.filter(({ action, groups = [] }) => {
    if (action === 'override') return viewer.isPlatform;
    return action === 'approve' && mine.some(need => canGive(need, groups, platformGroup));
  });
}

/** The decisions that would change something now, for someone who may decide. */
export function usefulDecisions(viewer: Viewer, subject: Case): Decision[] {
  const { status, approvals } = reviewOf(subject);
  const own = standingDecisions(subject).find(({ actor }) => actor === viewer.actor)?.action;
  const canAdd = approvals.some(
    need => !need.approvedBy && canGive(need, viewer.ownershipRefs, subject.platformGroup),
  );
  const isClosed = status === 'awaiting' || status === 'rejected';
  const useful: Record<Decision, boolean> = {
    approve: isClosed && (canAdd || own === 'reject'),
    reject: own !== 'reject' && !subject.isReportOnly,
    revoke: revocable(viewer, subject).length > 0,
    override: isClosed && viewer.isPlatform,
  };
  return (Object.keys(useful) as Decision[]).filter(decision => useful[decision]);
}
