import { useMessages } from '../../hooks/useMessages';
import { Caption } from './Caption';
import { EngineText } from './EngineText';
import { RelativeTime } from './RelativeTime';

/** Where a fact comes from, and how old it is. */
export function SourceAge(props: { source: string; observedAt?: string }): JSX.Element {
  const t = useMessages();
  return (
    <Caption>
      <EngineText text={props.source} />
      {props.observedAt && t('source.seen', { when: <RelativeTime time={props.observedAt} /> })}
    </Caption>
  );
}
