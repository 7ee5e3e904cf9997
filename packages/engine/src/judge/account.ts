import type { JoinedChange } from '../join/JoinedChange';
import type { JoinedPlan } from '../join/JoinedPlan';
import { isRemoval } from '../model/Plan';
import type { Clearance, FindingDraft, Rule } from '../rules/Rule';
import { unaccounted, unaccountedFinding } from '../rules/unknowns/unaccounted';
import { code, sentences } from '../support/wording';
import { admit } from './admit';

/** What became of one change. */
export interface Account {
  raised: { rule: Rule; draft: FindingDraft }[];
  /** Set on a deletion that was passed over: why. */
  unrelated?: string;
}

const HOLDING_ROLES = ['container', 'kubernetes-cluster', 'scope'];

function needsAccount({ change, deletes, database, type, kind }: JoinedChange): boolean {
  if (deletes || isRemoval(change)) return true;
  const isHolder = Boolean(kind?.contents) || HOLDING_ROLES.includes(type?.role ?? '');
  return change.action === 'update' && (Boolean(database) || isHolder);
}

/** Where the tool may leave the object alone, what would be lost is only at stake. */
function withDoubt(draft: FindingDraft, { handling, database, name }: JoinedChange): FindingDraft {
  if (!handling?.doubt || draft.verdict !== 'destructive') return draft;
  return {
    ...draft,
    verdict: 'unknown',
    outcome: 'unknown',
    copies: undefined,
    headline: `Applying this plan may destroy ${code((draft.database ?? database)?.name ?? name)}.`,
    cause: sentences(draft.cause, handling.doubt),
  };
}

/**
 * Asks every rule about a change. Finding nothing is not evidence, so one that needs an account and
 * gets neither a finding nor a clearance is unknown.
 */
export function accountFor(joined: JoinedChange, plan: JoinedPlan, rules: Rule[]): Account {
  const raised: Account['raised'] = [];
  const clearances: Clearance[] = [];
  for (const rule of rules) {
    const result = rule.change?.(joined, plan);
    if (!result) continue;
    if ('cleared' in result) clearances.push(result);
    else
      for (const draft of [result].flat())
        raised.push({ rule, draft: admit(withDoubt(draft, joined), plan) });
  }
  // Another's rule adds findings, but its say on a change does not vouch for it.
  if (raised.some(({ rule }) => !rule.isCustom) || !needsAccount(joined)) return { raised };
  if (!clearances.length)
    return { raised: [...raised, { rule: unaccounted, draft: unaccountedFinding(joined) }] };
  const isPassedOver = isRemoval(joined.change) && clearances.every(one => one.unrelated);
  return { raised, unrelated: isPassedOver ? clearances[0].unrelated : undefined };
}
