import type { Decision } from '@database-safety/plugin-database-safety-common/internal';
import { type RefObject, useEffect, useRef, useState } from 'react';
import useLatest from 'react-use/esm/useLatest';
import { type Attempt, type Decidable, rootKey } from './Decidable';

interface Recorded {
  /** What the viewer has just decided, for as long as it counts. */
  decision?: Decision;
  /** Gets the focus, which the pressed button would otherwise take away with it. */
  statusRef: RefObject<HTMLDivElement>;
  record(attempt: Attempt): void;
}

function stillHolds(decision: Decision, before: Decidable, { state, review }: Decidable): boolean {
  const { standing = [] } = review;
  if (state !== 'pending') return false;
  if (decision !== 'revoke') return standing.some(one => one.isOwn && one.action === decision);
  return standing.every(({ at }) => before.review.standing?.some(old => old.at === at));
}

/** `answer` is what `plans` were read from. Until it is replaced, they cannot show the decision. */
export function useRecorded(plans: Decidable[], answer: object): Recorded {
  const [last, setLast] = useState<Attempt & { answer: object }>();
  const latestAnswer = useLatest(answer);
  const statusRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (last) statusRef.current?.focus();
  }, [last]);

  const holds =
    last?.answer === answer ||
    last?.plans.every(before => {
      const now = plans.find(plan => rootKey(plan) === rootKey(before));
      return !now || stillHolds(last.decision, before, now);
    });
  return {
    decision: holds ? last?.decision : undefined,
    statusRef,
    record: attempt => setLast({ ...attempt, answer: latestAnswer.current }),
  };
}
