import { useApi } from '@backstage/core-plugin-api';
import { usePermission } from '@backstage/plugin-permission-react';
import { Button, Flex, TextAreaField } from '@backstage/ui';
import { databaseSafetyDecidePermission } from '@database-safety/plugin-database-safety-common';
import type { Incident } from '@database-safety/plugin-database-safety-common/internal';
import { type FormEvent, useRef, useState } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { hasStatus, isRefusal } from '../../api/errors';
import { useAction } from '../../hooks/useAction';
import { useMessages } from '../../hooks/useMessages';
import { ActionFailure } from '../common/ActionFailure';
import { Caption } from '../common/Caption';
import { Notice } from '../common/Notice';
import { useDraft } from '../decision/useDraft';

const MAX_REASON_LENGTH = 2000;

interface AcknowledgeControlProps {
  incident: Incident;
  /** Called once the viewer sets about it, and after each request, however that ended. */
  onAttempt(): void;
}

export function AcknowledgeControl({
  incident,
  onAttempt,
}: AcknowledgeControlProps): JSX.Element | null {
  const t = useMessages();
  const api = useApi(databaseSafetyApiRef);
  const action = useAction();
  const draft = useDraft(`loss ${incident.id}`, []);
  const buttonRef = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(Boolean(draft.reason));
  const [isReasonMissing, setReasonMissing] = useState(false);
  const [outcome, setOutcome] = useState<'recorded' | 'unconfirmed'>();
  const { allowed, loading } = usePermission({ permission: databaseSafetyDecidePermission });
  if (loading) return null;
  if (!allowed || !incident.canAcknowledge) return <Caption>{t('loss.notYours')}</Caption>;
  if (outcome === 'recorded') return <strong role="status">{t('loss.recorded')}</strong>;

  function toggle(): void {
    if (!isOpen) onAttempt();
    action.dismiss();
    setOpen(!isOpen);
    buttonRef.current?.focus();
  }

  function write(text: string): void {
    draft.write(text);
    setReasonMissing(false);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const reason = draft.reason.trim();
    setReasonMissing(!reason);
    if (!reason) return;
    action.run(async () => {
      try {
        await api.post('/incidents/{id}/acknowledge', {
          params: { path: { id: incident.id } },
          body: { reason },
        });
        draft.write('');
        setOutcome('recorded');
      } catch (error) {
        if (!isRefusal(error)) setOutcome('unconfirmed');
        // Only another's acknowledgement proves that an unconfirmed one did not arrive.
        if (hasStatus(error, 409)) setOutcome(undefined);
        throw error;
      } finally {
        onAttempt();
      }
    });
  }

  return (
    <Flex direction="column" gap="3">
      <div>
        <Button ref={buttonRef} variant="secondary" aria-expanded={isOpen} onPress={toggle}>
          {t('loss.acknowledge')}
        </Button>
      </div>
      {isOpen && (
        <form aria-label={t('loss.acknowledge')} noValidate onSubmit={submit}>
          <Flex direction="column" gap="3">
            <Caption>{t('loss.help')}</Caption>
            <TextAreaField
              label={t('decision.reason')}
              secondaryLabel={t('form.required')}
              placeholder={t('loss.reasonHint')}
              rows={2}
              maxLength={MAX_REASON_LENGTH}
              isRequired
              validationBehavior="aria"
              isInvalid={isReasonMissing}
              value={draft.reason}
              onChange={write}
            />
            {isReasonMissing && <ActionFailure title={t('form.reasonMissing')} />}
            {outcome === 'unconfirmed' && (
              <Notice>
                <strong>{t('loss.unconfirmed')}</strong> {t('loss.unconfirmedHelp')}
              </Notice>
            )}
            {isRefusal(action.error) && (
              <ActionFailure
                title={t(outcome ? 'decision.retryRefused' : 'loss.failed')}
                error={action.error}
              />
            )}
            <Flex gap="2">
              <Button type="submit" variant="primary" isPending={action.isPending}>
                {t('loss.submit')}
              </Button>
              <Button variant="tertiary" onPress={toggle}>
                {t('form.cancel')}
              </Button>
            </Flex>
          </Flex>
        </form>
      )}
    </Flex>
  );
}
