import type { Source } from '@database-safety/engine';
import { useMessages } from '../../hooks/useMessages';
import { EngineText } from '../common/EngineText';
import { Notice } from '../common/Notice';
import { RelativeTime } from '../common/RelativeTime';

export function IncompleteSource({ source }: { source: Source }): JSX.Element {
  const t = useMessages();
  const { name, problem, observedAt } = source;
  return (
    <Notice>
      <strong>{t('source.incompleteNotice', { name: <EngineText text={name} /> })}</strong>{' '}
      {observedAt && t('source.lastRead', { when: <RelativeTime time={observedAt} /> })}
      {problem && (
        <>
          <br />
          <EngineText text={problem} />
        </>
      )}
    </Notice>
  );
}
