import { Flex, Skeleton, VisuallyHidden } from '@backstage/ui';
import { useMessages } from '../../hooks/useMessages';
import { LoadFailure } from './LoadFailure';
import { Panel } from './Panel';

/** Stands in until there is a report: loading, or why it failed. */
export function PendingPanel(props: { error?: Error; onRetry(): void }): JSX.Element {
  const t = useMessages();
  return (
    <Panel label={t('title')}>
      {props.error ? (
        <LoadFailure error={props.error} onRetry={props.onRetry} />
      ) : (
        <div role="status">
          <VisuallyHidden>{t('status.loading')}</VisuallyHidden>
          <Flex direction="column" gap="3">
            <Skeleton width="45%" height={16} />
            <Skeleton width="100%" height={48} />
          </Flex>
        </div>
      )}
    </Panel>
  );
}
