import type { Finding } from '@database-safety/engine';
import type { Settings } from '../settings';
import type { Judgment, PlanRecord } from '../store/records';
import { isoTime } from '../support/time';

export interface JudgedPlan {
  record: PlanRecord;
  judgment: Judgment;
}

/** Whether a finding needs a decision. */
export function isGating({ verdict }: Pick<Finding, 'verdict'>): boolean {
  return verdict === 'destructive' || verdict === 'unknown';
}

export function expiryOf({ uploadedAt }: PlanRecord, { planLastsMs }: Settings): string {
  return isoTime(Date.parse(uploadedAt) + planLastsMs);
}

/** Holds from the moment of expiry, before housekeeping has got to it. */
export function isPending(record: PlanRecord, settings: Settings): boolean {
  return record.state === 'pending' && expiryOf(record, settings) > isoTime();
}
