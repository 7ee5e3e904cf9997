import type { Change } from '@database-safety/engine';
import { useMessages } from '../../hooks/useMessages';
import { Panel } from '../common/Panel';
import { Stack } from '../common/Stack';
import { ChangeList } from './ChangeList';

const MAX_CHANGES = 50;

export function ChangesPanel({
  changes,
  count,
}: {
  changes: Change[];
  count: number;
}): JSX.Element | null {
  const t = useMessages();
  if (!count) return null;
  return (
    <Panel label={t('plan.changes')}>
      <Stack gap={10}>
        <ChangeList changes={changes.slice(0, MAX_CHANGES)} count={count} />
      </Stack>
    </Panel>
  );
}
