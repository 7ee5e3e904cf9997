import { ButtonLink, Flex } from '@backstage/ui';
import type { PlanOverview } from '@database-safety/plugin-database-safety-common/internal';
import { makeStyles } from '@material-ui/core/styles';
import { RiStackLine } from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { usePagePaths } from '../../hooks/usePagePaths';
import { Code } from '../common/Code';
import { StatusLabel } from '../common/StatusLabel';
import { tones } from '../common/tones';
import { isPullRequest, reviewKeyOf } from './reviewKeyOf';

const useStyles = makeStyles({
  banner: {
    flexWrap: 'wrap',
    borderRadius: 'var(--bui-radius-3)',
    background: tones.announcement.fill,
  },
});

/** Leads from one plan to its whole pull request, which also follows a closed plan through the merge. */
export function AllRootsBanner({ plan }: { plan: PlanOverview }): JSX.Element | null {
  const t = useMessages();
  const classes = useStyles();
  const paths = usePagePaths();
  const { rootCount = 0 } = plan;
  const mayBeMerged = plan.state === 'closed' && isPullRequest(plan.ref);
  if (!paths || !(rootCount > 1 || mayBeMerged)) return null;
  const key = reviewKeyOf(plan);
  const ref = <Code>{key.ref}</Code>;
  return (
    <Flex align="center" justify="between" gap="3" px="3" py="2" className={classes.banner}>
      <StatusLabel tone="announcement" Icon={RiStackLine}>
        {mayBeMerged
          ? t('roots.follow', { ref })
          : t('roots.banner', { ref, total: String(rootCount) })}
      </StatusLabel>
      <ButtonLink variant="primary" href={paths.review(key)}>
        {t('roots.open')}
      </ButtonLink>
    </Flex>
  );
}
