import { toError } from '@backstage/errors';
import { useRef, useState } from 'react';

export interface Action {
  isPending: boolean;
  /** Of the last run. */
  error?: Error;
  /** Does nothing while an earlier run is under way, so a double press sends once. */
  run(task: () => Promise<void>): Promise<void>;
  dismiss(): void;
}

/** The state of a request that the user sets off. */
export function useAction(): Action {
  const [state, setState] = useState<Pick<Action, 'isPending' | 'error'>>({ isPending: false });
  const isRunning = useRef(false);

  async function run(task: () => Promise<void>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isPending: true });
    let error: Error | undefined;
    try {
      await task();
    } catch (thrown) {
      error = toError(thrown);
    }
    isRunning.current = false;
    setState({ isPending: false, error });
  }

  return { ...state, run, dismiss: () => setState(({ isPending }) => ({ isPending })) };
}
