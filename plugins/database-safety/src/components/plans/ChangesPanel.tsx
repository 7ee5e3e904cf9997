import { Flex } from '@backstage/ui';
import type { Change } from '@database-safety/engine';
import { useMessages } from '../../hooks/useMessages';
import { Panel } from '../common/Panel';
import { ChangeList } from './ChangeList';

const MAX_CHANGES = 50;

export function ChangesPanel({
  changes,
  count,
  unrelatedCount = 0,
}: {
  changes: Change[];
  count: number;
  unrelatedCount?: number;
}): JSX.Element | null {
  const t = useMessages();
  if (!count) return null;
  return (
    <Panel label={t('plan.changes')}>
      <Flex direction="column" gap="3">
        {unrelatedCount > 0 && <div>{t('plan.unrelated', { count: unrelatedCount })}</div>}
        <ChangeList changes={changes.slice(0, MAX_CHANGES)} count={count} />
      </Flex>
    </Panel>
  );
}
