import type { Decision } from '@database-safety/plugin-database-safety-common';
import type { Viewer } from '../access/Viewer';
import type { CaseEntry } from './histories';
import { canGive, type Case, isHeld, reviewOf } from './review';

/** Anyone may withdraw these, also once they may decide nothing else. */
export function ownDecisions({ actor, isUser }: Viewer, { standing }: Case): CaseEntry[] {
  return standing.filter(decision => isUser && decision.actor === actor);
}

/** Why someone may decide nothing on a plan, whatever state it is in. */
export function refusalOf(
  viewer: Viewer,
  reviewCase: Case,
  stakeholders: string[],
): string | undefined {
  const { record, needs, platformGroup } = reviewCase;
  if (!viewer.isUser) return 'A service token cannot decide; a person must.';
  if (record.authors?.includes(viewer.actor))
    return 'You are an author of this change; someone else must decide.';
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
export function revocable(viewer: Viewer, reviewCase: Case): CaseEntry[] {
  const { needs, platformGroup, standing } = reviewCase;
  const own = ownDecisions(viewer, reviewCase);
  if (own.length) return own;
  const mine = needs.filter(need => canGive(need, viewer.ownershipRefs, platformGroup));
  return standing.filter(({ action, groups = [] }) => {
    if (action === 'override') return viewer.isPlatform;
    return action === 'approve' && mine.some(need => canGive(need, groups, platformGroup));
  });
}

/** The decisions that would change something now, for someone who may decide. */
export function usefulDecisions(viewer: Viewer, reviewCase: Case): Decision[] {
  const { status, approvals } = reviewOf(reviewCase);
  const own = ownDecisions(viewer, reviewCase).at(-1)?.action;
  const canAdd = approvals.some(
    need => !need.approvedBy && canGive(need, viewer.ownershipRefs, reviewCase.platformGroup),
  );
  const isClosed = isHeld(status);
  const useful: Record<Decision, boolean> = {
    approve: isClosed && (canAdd || own === 'reject'),
    reject: own !== 'reject' && !reviewCase.isReportOnly,
    revoke: revocable(viewer, reviewCase).length > 0,
    override: isClosed && viewer.isPlatform,
  };
  return (Object.keys(useful) as Decision[]).filter(decision => useful[decision]);
}
