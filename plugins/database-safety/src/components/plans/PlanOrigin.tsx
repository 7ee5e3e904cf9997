import type { PlanHeader } from '@database-safety/plugin-database-safety-common/internal';
import { useMessages } from '../../hooks/useMessages';
import { usePagePaths } from '../../hooks/usePagePaths';
import { Caption } from '../common/Caption';
import { Code } from '../common/Code';
import { Person } from '../common/Person';
import { RelativeTime } from '../common/RelativeTime';
import { TextLink } from '../common/TextLink';
import { ChangeLink } from './ChangeLink';

interface PlanOriginProps {
  plan: PlanHeader;
  /** Names the plan and links to its page. Off under a heading that does so already. */
  named?: boolean;
}

/** Which plan this is, in one line. */
export function PlanOrigin({ plan, named = true }: PlanOriginProps): JSX.Element {
  const t = useMessages();
  const paths = usePagePaths();
  const { repo, root, ref, workspace, commit, state, author, url, mergedFrom } = plan;
  return (
    <Caption>
      {named && t('plan.origin', { root: <Code>{root}</Code>, ref: <Code>{ref}</Code> })}
      {!named && repo !== 'default' && repo}
      {workspace !== 'default' && t('plan.workspace', { workspace: <Code>{workspace}</Code> })}
      {!named && commit && <Code>{commit.slice(0, 8)}</Code>}
      {mergedFrom && t('plan.mergedFrom', { ref: <Code>{mergedFrom}</Code> })}
      {t('plan.planned', { when: <RelativeTime time={plan.plannedAt} /> })}
      {author && t('plan.author', { author: <Person name={author} /> })}
      {state !== 'pending' && t(`plan.state.${state}`)}
      {url && <ChangeLink url={url} />}
      {named && paths && <TextLink href={paths.plan(plan.id)}>{t('plan.review')}</TextLink>}
    </Caption>
  );
}
