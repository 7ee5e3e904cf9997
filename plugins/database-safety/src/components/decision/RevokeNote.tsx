import { useMessages } from '../../hooks/useMessages';
import { People } from '../common/Person';
import type { Decidable } from './Decidable';

/** Whose decision Revoke removes from a plan. */
export function RevokeNote({ plan }: { plan: Decidable }): JSX.Element {
  const t = useMessages();
  const { standing = [], revokes = [] } = plan.review;
  const own = standing.find(({ isOwn, actor }) => isOwn && revokes.includes(actor));
  return (
    <>
      {own && own.action !== 'revoke'
        ? t(`decision.revokes.${own.action}`)
        : t('decision.revokes.others', { who: <People names={revokes} /> })}
    </>
  );
}
