import { useMessages } from '../../hooks/useMessages';
import type { LiveData } from '../../hooks/useLiveData';
import { Caption } from '../common/Caption';
import { LoadFailure } from '../common/LoadFailure';

/** Says that the way back is on its way, or why it is missing or old. */
export function WayBackStatus({ loaded, error, reload }: LiveData<unknown>): JSX.Element | null {
  const t = useMessages();
  if (error) {
    return (
      <LoadFailure
        title={t('wayBack.failed')}
        error={error}
        loadedAt={loaded?.at}
        onRetry={reload}
      />
    );
  }
  return loaded ? null : (
    <div role="status">
      <Caption>{t('wayBack.loading')}</Caption>
    </div>
  );
}
