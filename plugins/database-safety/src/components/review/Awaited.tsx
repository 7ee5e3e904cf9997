import { useMessages } from '../../hooks/useMessages';
import { EngineText } from '../common/EngineText';

/** The databases that wait for the viewer's approval. */
export function Awaited(props: { awaits?: string[]; awaitsCount?: number }): JSX.Element {
  const t = useMessages();
  const { awaits = [], awaitsCount = awaits.length } = props;
  const more = awaitsCount - awaits.length;
  return (
    <>
      <EngineText text={awaits.join(', ')} /> {more > 0 && t('review.andMore', { count: more })}
    </>
  );
}
