import { useApi } from '@backstage/core-plugin-api';
import { useState } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { type Decidable, rootKey } from './Decidable';

interface Draft {
  reason: string;
  /** The fingerprint of each root as it was first shown, or last acknowledged. */
  seen: Map<string, string>;
}

// By app and outside React, as moving to another page or a change of theme mounts all anew.
const draftsByApi = new WeakMap<object, Map<string, Draft>>();

interface DraftControl {
  reason: string;
  /** The plans whose findings arrived after the viewer began to read. */
  unread: Decidable[];
  /** Whether this root was shown before, with whatever findings. */
  wasShown(plan: Decidable): boolean;
  write(reason: string): void;
  acknowledge(): void;
}

/** A reason, and the findings that it was written for. */
export function useDraft(name: string, plans: Decidable[]): DraftControl {
  const api = useApi(databaseSafetyApiRef);
  const drafts = draftsByApi.get(api) ?? new Map<string, Draft>();
  draftsByApi.set(api, drafts);
  const shown = new Map(plans.map(plan => [rootKey(plan), plan.fingerprint]));
  const [draft, setDraft] = useState(drafts.get(name) ?? { reason: '', seen: shown });

  function change(changes: Partial<Draft>): void {
    const next = { ...draft, ...changes };
    setDraft(next);
    if (next.reason) drafts.set(name, next);
    else drafts.delete(name);
  }

  function isUnread(plan: Decidable): boolean {
    const seen = draft.seen.get(rootKey(plan));
    return seen === undefined ? plan.review.status !== 'not-needed' : seen !== plan.fingerprint;
  }

  return {
    reason: draft.reason,
    unread: plans.filter(isUnread),
    wasShown: plan => draft.seen.has(rootKey(plan)),
    write: reason => change({ reason }),
    acknowledge: () => change({ seen: shown }),
  };
}
