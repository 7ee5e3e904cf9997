import { Box } from '@backstage/ui';
import type { StandingDecision } from '@database-safety/plugin-database-safety-common/internal';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';
import { Code } from '../common/Code';
import { Person } from '../common/Person';
import { PlainList } from '../common/PlainList';
import { RelativeTime } from '../common/RelativeTime';
import { StatusLabel } from '../common/StatusLabel';
import { historyLooks } from './historyLooks';

/** Decisions that count now, each with its maker. */
export function StandingList({ decisions }: { decisions: StandingDecision[] }): JSX.Element | null {
  const t = useMessages();
  if (!decisions.length) return null;
  return (
    <PlainList>
      {decisions.map(({ action, actor, at, expiresAt, inheritedFrom }) => (
        <li key={`${actor} ${at}`}>
          <StatusLabel {...historyLooks[action]}>
            <strong>{t(`history.action.${action}`)}</strong>{' '}
            {t('plan.author', { author: <Person name={actor} /> })}
          </StatusLabel>
          <Box ml="22px">
            <Caption>
              <RelativeTime time={at} />
              {inheritedFrom && t('lineage.inheritedFrom', { ref: <Code>{inheritedFrom}</Code> })}
              {expiresAt && t('review.expires', { when: <RelativeTime time={expiresAt} /> })}
            </Caption>
          </Box>
        </li>
      ))}
    </PlainList>
  );
}
