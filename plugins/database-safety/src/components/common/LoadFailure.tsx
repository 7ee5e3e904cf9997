import { ResponseError } from '@backstage/errors';
import { Button } from '@backstage/ui';
import { useMessages } from '../../hooks/useMessages';
import { Notice } from './Notice';
import { RelativeTime } from './RelativeTime';

interface LoadFailureProps {
  error: Error;
  /** When the data that is still on show was loaded. */
  loadedAt?: string;
  onRetry(): void;
}

export function LoadFailure({ error, loadedAt, onRetry }: LoadFailureProps): JSX.Element {
  const t = useMessages();
  const retry = (
    <Button variant="secondary" size="small" onPress={onRetry}>
      {t('status.retry')}
    </Button>
  );
  return (
    <Notice action={retry}>
      <strong>
        {loadedAt
          ? t('status.reloadFailed', { when: <RelativeTime time={loadedAt} /> })
          : t('status.failed')}
      </strong>
      <br />
      <span>{describe(error)}</span>
    </Notice>
  );
}

function describe(error: Error): string {
  // Without Backstage's error body, as from a proxy, the cause is a whole page of HTML.
  const fromBackstage = error instanceof ResponseError && isJson(error);
  return fromBackstage ? error.cause.message : error.message;
}

function isJson(error: ResponseError): boolean {
  return error.response.headers.get('content-type')?.startsWith('application/json') ?? false;
}
