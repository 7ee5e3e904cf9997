import type { Outcome } from '@database-safety/engine';
import { EngineText } from '../common/EngineText';
import { OutcomeLabel } from '../common/OutcomeLabel';

/** Whether the data can be had back, and from what. */
export function Survival({
  outcome,
  summary,
}: {
  outcome?: Outcome;
  summary?: string;
}): JSX.Element {
  return (
    <div>
      {outcome && (
        <strong>
          <OutcomeLabel outcome={outcome} />
        </strong>
      )}
      {summary && (
        <div>
          <EngineText text={summary} />
        </div>
      )}
    </div>
  );
}
