import type { ReactNode } from 'react';
import type { LiveData } from '../../hooks/useLiveData';
import { LoadFailure } from './LoadFailure';
import { PendingPanel } from './PendingPanel';

/** Shows live data once there is any, under a warning when it could not be refreshed. */
export function LivePanels<T>(props: {
  data: LiveData<T>;
  children(value: T): ReactNode;
}): JSX.Element {
  const { loaded, error, reload } = props.data;
  if (!loaded) return <PendingPanel error={error} onRetry={reload} />;
  return (
    <>
      {error && <LoadFailure error={error} loadedAt={loaded.at} onRetry={reload} />}
      {props.children(loaded.value)}
    </>
  );
}
