import { useMessages } from '../../hooks/useMessages';
import { FateLabel } from '../common/FateLabel';

export function DeletedCount({ count }: { count: number }): JSX.Element {
  const t = useMessages();
  return <FateLabel fate="deleted">{t('fate.deletedCount', { count })}</FateLabel>;
}
