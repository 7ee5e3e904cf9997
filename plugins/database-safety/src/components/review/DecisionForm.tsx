import { useApi } from '@backstage/core-plugin-api';
import { Button, type ButtonProps, Flex, TextAreaField } from '@backstage/ui';
import type {
  Decision,
  PlanOverview,
} from '@database-safety/plugin-database-safety-common/internal';
import { useRef, useState } from 'react';
import { databaseSafetyApiRef } from '../../api/DatabaseSafetyApi';
import { hasStatus } from '../../api/errors';
import { useAction } from '../../hooks/useAction';
import { useMessages } from '../../hooks/useMessages';
import { ActionFailure } from '../common/ActionFailure';
import { Notice } from '../common/Notice';

const looks: Record<Decision, ButtonProps> = {
  approve: { variant: 'primary' },
  reject: { variant: 'secondary' },
  revoke: { variant: 'secondary' },
  override: { variant: 'primary', destructive: true },
};

interface DecisionFormProps {
  plan: PlanOverview;
  decisions: Decision[];
  label: string;
  onDecided(decision: Decision): void;
  /** The backend knows of findings that are not on screen. */
  onStale(): void;
}

export function DecisionForm({
  plan,
  decisions,
  label,
  onDecided,
  onStale,
}: DecisionFormProps): JSX.Element {
  const t = useMessages();
  const api = useApi(databaseSafetyApiRef);
  const action = useAction();
  const fieldRef = useRef<HTMLDivElement>(null);
  const [reason, setReason] = useState('');
  const [isReasonMissing, setReasonMissing] = useState(false);
  // The page refreshes itself, and a decision must not cover findings that arrived unread.
  const [seenFingerprint, setSeenFingerprint] = useState<string>();
  const fingerprint = seenFingerprint ?? plan.fingerprint;
  const hasChanged = fingerprint !== plan.fingerprint;

  function focusReason(): void {
    fieldRef.current?.querySelector('textarea')?.focus();
  }

  function write(text: string): void {
    setSeenFingerprint(fingerprint);
    setReason(text);
    setReasonMissing(false);
  }

  function acknowledge(): void {
    setSeenFingerprint(plan.fingerprint);
    action.dismiss();
    focusReason();
  }

  function decide(decision: Decision): void {
    if (!reason.trim()) {
      setReasonMissing(true);
      focusReason();
      return;
    }
    action.run(async () => {
      try {
        await api.post('/plans/{id}/decisions', {
          params: { path: { id: plan.id }, query: { report: false } },
          body: { decision, reason: reason.trim(), fingerprint },
        });
      } catch (error) {
        if (hasStatus(error, 409)) onStale();
        throw error;
      }
      setReason('');
      setSeenFingerprint(undefined);
      onDecided(decision);
    });
  }

  return (
    <Flex direction="column" gap="3">
      <TextAreaField
        ref={fieldRef}
        label={label}
        secondaryLabel={t('form.required')}
        placeholder={t('decision.reasonHint')}
        rows={3}
        isRequired
        validationBehavior="aria"
        isInvalid={isReasonMissing}
        value={reason}
        onChange={write}
      />
      {isReasonMissing && <ActionFailure title={t('form.reasonMissing')} />}
      {action.error && !hasChanged && (
        <ActionFailure title={t('decision.failed')} error={action.error} />
      )}
      {hasChanged && (
        <>
          <Notice>
            <strong>{t('decision.changed')}</strong> {t('decision.changedHelp')}
          </Notice>
          <Button variant="secondary" onPress={acknowledge}>
            {t('decision.acknowledge')}
          </Button>
        </>
      )}
      <Flex gap="2" style={{ flexWrap: 'wrap' }}>
        {decisions.map(decision => (
          <Button
            key={decision}
            {...looks[decision]}
            isDisabled={hasChanged}
            isPending={action.isPending}
            onPress={() => decide(decision)}
          >
            {t(`decision.action.${decision}`)}
          </Button>
        ))}
      </Flex>
    </Flex>
  );
}
