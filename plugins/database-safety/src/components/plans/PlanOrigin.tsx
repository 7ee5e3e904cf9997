import type { PlanSummary } from '@database-safety/plugin-database-safety-common';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';
import { Code } from '../common/Code';
import { RelativeTime } from '../common/RelativeTime';
import { TextLink } from '../common/TextLink';

/** Which plan this is, in one line. */
export function PlanOrigin({ plan }: { plan: PlanSummary }): JSX.Element {
  const t = useMessages();
  const { root, ref, workspace, state, author, url } = plan;
  return (
    <Caption>
      {t('plan.origin', { root: <Code>{root}</Code>, ref: <Code>{ref}</Code> })}
      {workspace !== 'default' && t('plan.workspace', { workspace: <Code>{workspace}</Code> })}
      {t('plan.planned', { when: <RelativeTime time={plan.plannedAt} /> })}
      {author && t('plan.author', { author })}
      {state !== 'pending' && t(`plan.state.${state}`)}
      {url && /^https?:\/\//i.test(url) && (
        <TextLink external href={url}>
          {t('plan.open')}
        </TextLink>
      )}
    </Caption>
  );
}
