import { Flex } from '@backstage/ui';
import type { ReactNode } from 'react';
import { useMessages } from '../../hooks/useMessages';
import { EngineText } from '../common/EngineText';
import { Panel } from '../common/Panel';

export function EmptyPanel({ notice }: { notice?: ReactNode }): JSX.Element {
  const t = useMessages();
  return (
    <Panel label={t('content.emptyTitle')}>
      <Flex direction="column" gap="3">
        {notice}
        <div>
          <EngineText text={t('content.emptyHelp')} />
        </div>
      </Flex>
    </Panel>
  );
}
