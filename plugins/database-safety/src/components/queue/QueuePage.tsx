import { useApi } from '@backstage/core-plugin-api';
import type { QueueOverview } from '@database-safety/plugin-database-safety-common/internal';
import { RiCheckboxCircleLine } from '@remixicon/react';
import { useCallback } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { useMessages } from '../../hooks/useMessages';
import { type Offsets, type Pager, useOverview } from '../../hooks/useOverview';
import { Caption } from '../common/Caption';
import { DividedStack } from '../common/DividedStack';
import { EngineText } from '../common/EngineText';
import { LivePanels } from '../common/LivePanels';
import { Paged } from '../common/Paged';
import { Panel } from '../common/Panel';
import { StatusLabel } from '../common/StatusLabel';
import { PageHeading } from '../page/PageHeading';
import { QueueRow } from './QueueRow';

const GROUPS = ['mine', 'others', 'decided', 'free'] as const;

type Group = (typeof GROUPS)[number];

export function QueuePage(): JSX.Element {
  const t = useMessages();
  const api = useApi(databaseSafetyApiRef);
  const data = useOverview(
    'queue',
    useCallback(
      (query: Offsets<Group>) => api.get('/overviews/queue', { params: { query } }),
      [api],
    ),
  );
  return (
    <>
      <PageHeading title={t('queue.title')}>{t('queue.help')}</PageHeading>
      <LivePanels data={data}>{queue => <Groups queue={queue} pager={data.pager} />}</LivePanels>
    </>
  );
}

function Groups({ queue, pager }: { queue: QueueOverview; pager: Pager<Group> }): JSX.Element {
  const t = useMessages();
  if (GROUPS.every(group => !queue[group].totalCount)) {
    return (
      <Panel label={t('queue.emptyTitle')}>
        <EngineText text={t('queue.emptyHelp')} />
      </Panel>
    );
  }
  return (
    <>
      {GROUPS.map(group => {
        const { items: plans, totalCount } = queue[group];
        if (!plans.length && group !== 'mine') return null;
        return (
          <Panel
            key={group}
            label={t(`queue.group.${group}`)}
            aside={plans.length > 0 && <Caption>{t('queue.count', { count: totalCount })}</Caption>}
          >
            <Paged of="plans" paging={pager(group, queue[group])}>
              <DividedStack>
                {plans.map(plan => (
                  <QueueRow key={plan.id} plan={plan} />
                ))}
                {!plans.length && (
                  <StatusLabel tone="positive" Icon={RiCheckboxCircleLine}>
                    {t('queue.nothingMine')}
                  </StatusLabel>
                )}
              </DividedStack>
            </Paged>
          </Panel>
        );
      })}
    </>
  );
}
