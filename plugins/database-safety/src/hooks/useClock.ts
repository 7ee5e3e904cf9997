import { appLanguageApiRef, useApiHolder } from '@backstage/frontend-plugin-api';
import useInterval from 'react-use/esm/useInterval';
import useUpdate from 'react-use/esm/useUpdate';

const TICK_MS = 30_000;

/** The time, kept current on a page left open, and the language to write it in. */
export function useClock(): { now: number; locale: string } {
  const locale = useApiHolder().get(appLanguageApiRef)?.getLanguage().language ?? 'en';
  useInterval(useUpdate(), TICK_MS);
  return { now: Date.now(), locale };
}
