import { useApi } from '@backstage/core-plugin-api';
import { toError } from '@backstage/errors';
import type { Report } from '@database-safety/engine';
import { useRef, useState } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { useMessages } from '../../hooks/useMessages';

/** Pasted text, or a file. */
export type Source = string | File;

export interface ManifestSources {
  before: Source;
  after: Source;
  tool?: string;
  defaultNamespace?: string;
}

type Input = { plan: Source } | ManifestSources;

export interface PlanCheck {
  isPending?: boolean;
  report?: Report;
  error?: Error;
  start(input: Input): Promise<void>;
  /** Forgets the answer, and any that is still on its way. */
  reset(): void;
}

/** Reduces a plan here and has the backend judge what is left. */
export function usePlanCheck(): PlanCheck {
  const t = useMessages();
  const api = useApi(databaseSafetyApiRef);
  const [state, setState] = useState<Omit<PlanCheck, 'start' | 'reset'>>({});
  const latest = useRef(0);

  async function contentOf(source: Source): Promise<string | Uint8Array> {
    if (typeof source === 'string') return source;
    const { MAX_MEGABYTES, readPlanFile } = await import('./readPlanFile');
    const content = await readPlanFile(source);
    if (content === 'tooLarge')
      throw new Error(t('check.tooLarge', { size: String(MAX_MEGABYTES) }));
    if (content === 'unreadable') throw new Error(t('check.unreadable'));
    return content;
  }

  async function start(input: Input): Promise<void> {
    const attempt = ++latest.current;
    setState({ isPending: true });
    let result: typeof state;
    try {
      const { reduceManifests, reducePlan } = await import('./reducePlan');
      const plan =
        'plan' in input
          ? reducePlan(await contentOf(input.plan))
          : reduceManifests(await Promise.all([input.before, input.after].map(contentOf)), input);
      // Only the reduced plan is sent, since a raw one holds secrets.
      const body = JSON.stringify(plan);
      result = { report: await api.post('/check', { body, bodySerializer: String }) };
    } catch (thrown) {
      result = { error: toError(thrown) };
    }
    // A late verdict on an earlier plan must not pass for one on this plan.
    if (attempt === latest.current) setState(result);
  }

  function reset(): void {
    latest.current++;
    setState({});
  }

  return { ...state, start, reset };
}
