import { useMessages } from '../../hooks/useMessages';
import { TextLink } from '../common/TextLink';

/** Leads to the pull request or job, if its address is one of the web. */
export function ChangeLink({ url }: { url: string }): JSX.Element | null {
  const t = useMessages();
  if (!/^https?:\/\//i.test(url)) return null;
  return (
    <TextLink external href={url}>
      {t('plan.open')}
    </TextLink>
  );
}
