import type { HistoryEntry } from '@database-safety/plugin-database-safety-common';
import { makeStyles } from '@material-ui/core/styles';
import { useMessages } from '../../hooks/useMessages';
import type { Paging } from '../../hooks/useOverview';
import { usePagePaths } from '../../hooks/usePagePaths';
import { Caption } from '../common/Caption';
import { Code } from '../common/Code';
import { Paged } from '../common/Paged';
import { Panel } from '../common/Panel';
import { Person } from '../common/Person';
import { RelativeTime } from '../common/RelativeTime';
import { StatusLabel } from '../common/StatusLabel';
import { TextLink } from '../common/TextLink';
import { historyLooks } from './historyLooks';

const useStyles = makeStyles({
  list: { margin: 0, padding: 0, listStyle: 'none' },
  detail: {
    marginLeft: 7,
    padding: '0 0 12px 13px',
    borderLeft: '2px solid var(--bui-border-1)',
    'li:last-child > &': { paddingBottom: 0, borderColor: 'transparent' },
  },
  reason: { margin: '4px 0 0', whiteSpace: 'pre-wrap' },
});

/** What happened to this plan and to the others with its key, newest first. */
export function HistoryPanel(props: {
  history: HistoryEntry[];
  paging: Paging;
  planId: string;
  isSuperseded: boolean;
}): JSX.Element | null {
  const t = useMessages();
  const classes = useStyles();
  const paths = usePagePaths();
  if (!props.history.length) return null;
  return (
    <Panel label={t('history.title')}>
      <Paged of="history" paging={props.paging}>
        <ol className={classes.list}>
          {props.history.map(
            ({ action, actor, at, planId, reason, isStanding, wasUsed, ref }, index) => (
              <li key={index}>
                <StatusLabel {...historyLooks[action]}>
                  <strong>{t(`history.action.${action}`)}</strong>{' '}
                  {actor && t('plan.author', { author: <Person name={actor} /> })}
                </StatusLabel>
                <div className={classes.detail}>
                  <Caption>
                    <RelativeTime time={at} />
                    {ref && t('history.on', { ref: <Code>{ref}</Code> })}
                    {isStanding && props.isSuperseded && t('history.carriedOver')}
                    {isStanding === false && t(wasUsed ? 'history.used' : 'history.lapsed')}
                    {planId !== props.planId && paths && (
                      <TextLink href={paths.plan(planId)}>{t('history.otherPlan')}</TextLink>
                    )}
                  </Caption>
                  {reason && <blockquote className={classes.reason}>{reason}</blockquote>}
                </div>
              </li>
            ),
          )}
        </ol>
      </Paged>
    </Panel>
  );
}
