import { Button } from '@backstage/ui';
import { useMessages } from '../../hooks/useMessages';
import { Notice } from '../common/Notice';

const MOST_NAMED = 3;

interface UnreadNoticeProps {
  /** Those that changed, where the page has more than one. */
  roots: string[];
  cause: 'changed' | 'changedWhileOpen' | 'moreRoots';
  onAcknowledge(): void;
}

/** Stands between the viewer and a decision on findings that arrived unread. */
export function UnreadNotice({ roots, cause, onAcknowledge }: UnreadNoticeProps): JSX.Element {
  const t = useMessages();
  const more = roots.length - MOST_NAMED;
  const named = (
    <>
      {roots.slice(0, MOST_NAMED).join(', ')}
      {more > 0 && ` ${t('review.andMore', { count: more })}`}
    </>
  );
  return (
    <>
      <Notice>
        <strong>{t(`decision.${cause}`)}</strong>{' '}
        {roots.length > 0 && t('decision.changedIn', { roots: named })} {t('decision.changedHelp')}
      </Notice>
      <Button variant="secondary" onPress={onAcknowledge}>
        {t('decision.acknowledge')}
      </Button>
    </>
  );
}
