import { Flex } from '@backstage/ui';
import type { PlanOverview } from '@database-safety/plugin-database-safety-common/internal';
import { useMessages } from '../../hooks/useMessages';
import { usePagePaths } from '../../hooks/usePagePaths';
import { Caption } from '../common/Caption';
import { Code } from '../common/Code';
import { Panel } from '../common/Panel';
import { Person } from '../common/Person';
import { PlainList } from '../common/PlainList';
import { TextLink } from '../common/TextLink';
import { ChangeLink } from '../plans/ChangeLink';
import { StandingList } from './StandingList';

/** The pull requests that a merged plan came from, and what it inherits from them. */
export function LineagePanel({ plan }: { plan: PlanOverview }): JSX.Element | null {
  const t = useMessages();
  const paths = usePagePaths();
  const { lineage = [], mergedFrom, author, review } = plan;
  if (!mergedFrom && !lineage.length) return null;
  const inherited = review.standing?.filter(({ inheritedFrom }) => inheritedFrom) ?? [];
  const from = mergedFrom && <Code>{mergedFrom}</Code>;
  return (
    <Panel label={t('lineage.title')}>
      <Flex direction="column" gap="3">
        {from && (
          <div>
            {author
              ? t('lineage.mergedBy', { ref: from, who: <Person name={author} /> })
              : t('lineage.merged', { ref: from })}
          </div>
        )}
        <PlainList>
          {lineage.map(one => (
            <li key={one.ref}>
              {paths ? (
                <TextLink href={paths.review({ repo: plan.repo, ref: one.ref })}>
                  {one.ref}
                </TextLink>
              ) : (
                one.ref
              )}{' '}
              {one.author && t('plan.author', { author: <Person name={one.author} /> })}
              <Caption>
                {one.planId && paths && (
                  <TextLink href={paths.plan(one.planId)}>{t('lineage.plan')}</TextLink>
                )}
                {!one.planId && t('lineage.noPlan')}
                {one.url && <ChangeLink url={one.url} />}
              </Caption>
            </li>
          ))}
        </PlainList>
        {plan.state === 'pending' && <StandingList decisions={inherited} />}
        {plan.state === 'pending' && !inherited.length && <div>{t('lineage.nothing')}</div>}
      </Flex>
    </Panel>
  );
}
