import { Button, Flex } from '@backstage/ui';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from './Caption';

export function Abridged({ onShowInFull }: { onShowInFull(): void }): JSX.Element {
  const t = useMessages();
  return (
    <Flex justify="between" align="center">
      <Caption>{t('paging.abridged')}</Caption>
      <Button variant="secondary" onPress={onShowInFull}>
        {t('paging.showInFull')}
      </Button>
    </Flex>
  );
}
