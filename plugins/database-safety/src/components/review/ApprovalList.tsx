import { Box, Flex } from '@backstage/ui';
import type { Review } from '@database-safety/plugin-database-safety-common';
import { makeStyles } from '@material-ui/core/styles';
import { RiCheckboxBlankCircleLine, RiCheckboxCircleFill } from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';
import { EngineText } from '../common/EngineText';
import { People, Person } from '../common/Person';
import { RelativeTime } from '../common/RelativeTime';
import { type Look, StatusLabel } from '../common/StatusLabel';
import { approversOf } from './approversOf';

const given: Look = { tone: 'positive', Icon: RiCheckboxCircleFill };
const missing: Look = { tone: 'neutral', Icon: RiCheckboxBlankCircleLine };

const useStyles = makeStyles({
  title: { margin: 0, fontSize: 'inherit', fontWeight: 600 },
  list: { display: 'grid', gap: 8, margin: 0, padding: 0, listStyle: 'none' },
});

export function ApprovalList({ review }: { review: Review }): JSX.Element {
  const t = useMessages();
  const classes = useStyles();
  const hasOwners = review.approvals.some(({ owners }) => owners.length > 0);
  return (
    <Flex direction="column" gap="2">
      <h4 className={classes.title}>{t('review.approvers')}</h4>
      <ul className={classes.list}>
        {review.approvals.map((approval, index) => {
          const { subject, approvedBy, expiresAt } = approval;
          const approvers = approversOf(approval, review);
          const needed = approvers.length
            ? t('review.needs', {
                who: <People names={approvers} separator={` ${t('review.or')} `} />,
              })
            : t('review.nobody');
          return (
            <li key={index}>
              <StatusLabel {...(approvedBy ? given : missing)}>
                <EngineText text={subject} />
              </StatusLabel>
              <Box ml="22px">
                <Caption>
                  {approvedBy
                    ? t('review.approvedBy', { who: <Person name={approvedBy} /> })
                    : needed}
                  {expiresAt && t('review.expires', { when: <RelativeTime time={expiresAt} /> })}
                </Caption>
              </Box>
            </li>
          );
        })}
      </ul>
      {review.platformGroup && review.status === 'awaiting' && hasOwners && (
        <Caption>{t('review.platform', { who: <Person name={review.platformGroup} /> })}</Caption>
      )}
    </Flex>
  );
}
