import { useApi } from '@backstage/core-plugin-api';
import type { PlanQueue, QueuedPlan } from '@database-safety/plugin-database-safety-common';
import { RiCheckboxCircleLine } from '@remixicon/react';
import { useCallback } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { useLiveData } from '../../hooks/useLiveData';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';
import { DividedStack } from '../common/DividedStack';
import { EngineText } from '../common/EngineText';
import { LivePanels } from '../common/LivePanels';
import { Panel } from '../common/Panel';
import { StatusLabel } from '../common/StatusLabel';
import { PageHeading } from '../page/PageHeading';
import { QueueRow } from './QueueRow';

const GROUPS = ['mine', 'others', 'decided', 'free'] as const;

function groupOf({ review }: QueuedPlan): (typeof GROUPS)[number] {
  if (review.status === 'awaiting') return review.decisions.includes('approve') ? 'mine' : 'others';
  return review.status === 'not-needed' || review.status === 'report-only' ? 'free' : 'decided';
}

export function QueuePage(): JSX.Element {
  const t = useMessages();
  const api = useApi(databaseSafetyApiRef);
  const data = useLiveData(
    'queue',
    useCallback(() => api.get('/plans', {}), [api]),
  );
  return (
    <>
      <PageHeading title={t('queue.title')}>{t('queue.help')}</PageHeading>
      <LivePanels data={data}>{queue => <Groups {...queue} />}</LivePanels>
    </>
  );
}

function Groups({ items, totalCount }: PlanQueue): JSX.Element {
  const t = useMessages();
  if (!items.length) {
    return (
      <Panel label={t('queue.emptyTitle')}>
        <EngineText text={t('queue.emptyHelp')} />
      </Panel>
    );
  }
  return (
    <>
      {GROUPS.map(group => {
        const plans = items.filter(plan => groupOf(plan) === group);
        if (!plans.length && group !== 'mine') return null;
        return (
          <Panel
            key={group}
            label={t(`queue.group.${group}`)}
            aside={
              plans.length > 0 && <Caption>{t('queue.count', { count: plans.length })}</Caption>
            }
          >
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
          </Panel>
        );
      })}
      {totalCount > items.length && (
        <Caption>{t('queue.more', { count: totalCount - items.length })}</Caption>
      )}
    </>
  );
}
