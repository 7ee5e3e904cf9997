import { useApi } from '@backstage/core-plugin-api';
import { usePermission } from '@backstage/plugin-permission-react';
import { Button, Flex } from '@backstage/ui';
import {
  databaseSafetyRetirePermission,
  type RootKey,
} from '@database-safety/plugin-database-safety-common';
import { useRef, useState } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { useAction } from '../../hooks/useAction';
import { useMessages } from '../../hooks/useMessages';
import { ActionFailure } from '../common/ActionFailure';
import { Caption } from '../common/Caption';

/** Retires a root, after saying what that does. Absent without the permission. */
export function RetireControl(props: { root: RootKey; onRetired(): void }): JSX.Element | null {
  const t = useMessages();
  const api = useApi(databaseSafetyApiRef);
  const action = useAction();
  const buttonRef = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const { allowed } = usePermission({ permission: databaseSafetyRetirePermission });
  if (!allowed) return null;

  function close(): void {
    action.dismiss();
    setOpen(false);
    buttonRef.current?.focus();
  }

  function retire(): void {
    action.run(async () => {
      await api.post('/roots/retire', { body: props.root });
      close();
      props.onRetired();
    });
  }

  return (
    <Flex direction="column" gap="3">
      <div>
        <Button
          ref={buttonRef}
          variant="tertiary"
          size="small"
          aria-expanded={isOpen}
          onPress={isOpen ? close : () => setOpen(true)}
        >
          {t('retirement.open')}
        </Button>
      </div>
      {isOpen && (
        <>
          <Caption>{t('retirement.help')}</Caption>
          {action.error && <ActionFailure title={t('retirement.failed')} error={action.error} />}
          <Flex gap="2">
            <Button variant="primary" isPending={action.isPending} onPress={retire}>
              {t('retirement.submit')}
            </Button>
            <Button variant="tertiary" onPress={close}>
              {t('form.cancel')}
            </Button>
          </Flex>
        </>
      )}
    </Flex>
  );
}
