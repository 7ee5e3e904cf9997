import { Flex } from '@backstage/ui';
import type { Change } from '@database-safety/engine';
import { useMessages } from '../../hooks/useMessages';
import type { Paging } from '../../hooks/useOverview';
import { Paged } from '../common/Paged';
import { Panel } from '../common/Panel';
import { ChangeList } from './ChangeList';

const MAX_CHANGES = 50;

export function ChangesPanel({
  changes,
  count,
  unrelatedCount = 0,
  paging,
}: {
  changes: Change[];
  count: number;
  unrelatedCount?: number;
  paging?: Paging;
}): JSX.Element | null {
  const t = useMessages();
  if (!count) return null;
  return (
    <Panel label={t('plan.changes')}>
      <Flex direction="column" gap="3">
        {unrelatedCount > 0 && <div>{t('plan.unrelated', { count: unrelatedCount })}</div>}
        <Paged of="changes" paging={paging}>
          <ChangeList
            changes={changes.slice(0, MAX_CHANGES)}
            count={count - (paging?.slice.offset ?? 0)}
          />
        </Paged>
      </Flex>
    </Panel>
  );
}
