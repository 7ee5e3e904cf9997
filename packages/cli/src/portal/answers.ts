import type { WayBack } from '@database-safety/engine/internal';
import type {
  DatabasePage,
  GateAnswer,
  PlanQueue,
  PlanReport,
  Retirement,
} from '@database-safety/plugin-database-safety-common';
import type { RefReview } from '@database-safety/plugin-database-safety-common/internal';
import { ANSWERS } from '../output/summary';

// A sign-in page or another service can answer 200 too, and must not pass for the portal.

export function isGateAnswer(body: unknown): body is GateAnswer {
  const { allowed, reasons } = (body ?? {}) as Partial<GateAnswer>;
  return (
    typeof allowed === 'boolean' &&
    Array.isArray(reasons) &&
    reasons.every(reason => typeof reason === 'string')
  );
}

export function isPlanReport(body: unknown): body is PlanReport {
  const { id, verdict = '', findings } = (body ?? {}) as Partial<PlanReport>;
  return typeof id === 'string' && Object.hasOwn(ANSWERS, verdict) && Array.isArray(findings);
}

export function isPlanQueue(body: unknown): body is PlanQueue {
  return Array.isArray((body as Partial<PlanQueue> | undefined)?.items);
}

export function isRefReview(body: unknown): body is RefReview {
  const { allowed, verdict = '', plans } = (body ?? {}) as Partial<RefReview>;
  return (
    typeof allowed === 'boolean' &&
    Object.hasOwn(ANSWERS, verdict) &&
    Array.isArray(plans?.items) &&
    plans.items.every(isPlanReport)
  );
}

export function isRetirement(body: unknown): body is Retirement {
  return typeof (body as Partial<Retirement> | undefined)?.retired === 'boolean';
}

export function isDatabasePage(body: unknown): body is DatabasePage {
  const { items } = (body ?? {}) as Partial<DatabasePage>;
  return Array.isArray(items) && items.every(item => typeof item?.id === 'string');
}

export function isWayBack(body: unknown): body is WayBack {
  const { outcome = '', summary, rescue, ways } = (body ?? {}) as Partial<WayBack>;
  return (
    ['recoverable', 'lost', 'unknown'].includes(outcome) &&
    typeof summary === 'string' &&
    Array.isArray(rescue) &&
    Array.isArray(ways)
  );
}
