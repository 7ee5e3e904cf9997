import type { ReactNode } from 'react';
import { useMessages } from '../../hooks/useMessages';
import { EngineText } from '../common/EngineText';
import { Panel } from '../common/Panel';
import { Stack } from '../common/Stack';

export function EmptyPanel({ notice }: { notice?: ReactNode }): JSX.Element {
  const t = useMessages();
  return (
    <Panel label={t('content.emptyTitle')}>
      <Stack gap={12}>
        {notice}
        <div>
          <EngineText text={t('content.emptyHelp')} />
        </div>
      </Stack>
    </Panel>
  );
}
