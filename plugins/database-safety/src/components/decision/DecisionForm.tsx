import { toError } from '@backstage/errors';
import { Button, type ButtonProps, Flex, TextAreaField } from '@backstage/ui';
import type { Decision } from '@database-safety/plugin-database-safety-common/internal';
import { type ReactNode, useRef, useState } from 'react';
import { isRefusal } from '../../api/errors';
import { useAction } from '../../hooks/useAction';
import { useMessages } from '../../hooks/useMessages';
import { ActionFailure } from '../common/ActionFailure';
import { type Attempt, coveredBy, type Decidable, rootName } from './Decidable';
import { EmergencyOverride } from './EmergencyOverride';
import { LostAnswer, type Unanswered } from './LostAnswer';
import { UnreadNotice } from './UnreadNotice';
import { useDraft } from './useDraft';

const looks: Record<Decision, ButtonProps> = {
  approve: { variant: 'primary' },
  reject: { variant: 'secondary' },
  revoke: { variant: 'secondary' },
  override: { variant: 'primary', destructive: true },
};

const ORDINARY: Decision[] = ['approve', 'reject', 'revoke'];

export interface DecisionFormProps {
  /** All that are shown. Each decision goes to those on which the viewer may make it. */
  plans: Decidable[];
  /** A reason comes back in the next form with this name. */
  draftName: string;
  isOverride?: boolean;
  /** Says what these decisions would do. */
  explain(decisions: Decision[]): ReactNode;
  /** Stands in for the buttons where a reason outlasts the chance to send it. */
  whenOver?: ReactNode;
  send(attempt: Attempt): Promise<unknown>;
  onRecorded(attempt: Attempt): void;
  reload(): void;
}

export function DecisionForm(props: DecisionFormProps): JSX.Element | null {
  const { plans, isOverride = false, reload } = props;
  const t = useMessages();
  const action = useAction();
  const fieldRef = useRef<HTMLDivElement>(null);
  const draft = useDraft(`${isOverride} ${props.draftName}`, plans);
  const [isReasonMissing, setReasonMissing] = useState(false);
  const [unanswered, setUnanswered] = useState<Unanswered>();

  const decisions = (isOverride ? (['override'] as const) : ORDINARY).filter(
    decision => coveredBy(decision, plans).length > 0,
  );
  // The page refreshes itself, and a decision must not cover findings that arrived unread.
  const unread = draft.unread.filter(plan =>
    decisions.some(decision => plan.review.decisions.includes(decision)),
  );
  if (!decisions.length && !draft.reason && !unanswered) return null;

  function focusReason(): void {
    fieldRef.current?.querySelector('textarea')?.focus();
  }

  function write(text: string): void {
    draft.write(text);
    setReasonMissing(false);
  }

  function acknowledge(): void {
    draft.acknowledge();
    action.dismiss();
    focusReason();
  }

  function finish(attempt: Attempt): void {
    draft.write('');
    setUnanswered(undefined);
    props.onRecorded(attempt);
    reload();
  }

  function decide(decision: Decision): void {
    const attempt = { decision, reason: draft.reason.trim(), plans: coveredBy(decision, plans) };
    if (!attempt.reason) {
      setReasonMissing(true);
      focusReason();
      return;
    }
    action.run(async () => {
      setUnanswered(undefined);
      try {
        await props.send(attempt);
        finish(attempt);
      } catch (error) {
        reload();
        if (!isRefusal(error)) {
          setUnanswered({ ...attempt, error: toError(error) });
          return;
        }
        // A second try can be refused just because the first one went through.
        setUnanswered(unanswered);
        throw error;
      }
    });
  }

  const change = draft.reason ? 'changed' : 'changedWhileOpen';
  const form = (
    <Flex direction="column" gap="3">
      {props.explain(decisions)}
      <TextAreaField
        ref={fieldRef}
        label={t(isOverride ? 'decision.overrideReason' : 'decision.reason')}
        secondaryLabel={t('form.required')}
        placeholder={t('decision.reasonHint')}
        rows={3}
        isRequired
        validationBehavior="aria"
        isInvalid={isReasonMissing}
        value={draft.reason}
        onChange={write}
      />
      {isReasonMissing && <ActionFailure title={t('form.reasonMissing')} />}
      {unanswered && <LostAnswer attempt={unanswered} onRecorded={() => finish(unanswered)} />}
      {action.error && !unread.length && (
        <ActionFailure
          title={t(unanswered ? 'decision.retryRefused' : 'decision.failed')}
          error={action.error}
        />
      )}
      {unread.length > 0 && (
        <UnreadNotice
          roots={plans.length > 1 ? unread.map(rootName) : []}
          cause={unread.some(draft.wasShown) ? change : 'moreRoots'}
          onAcknowledge={acknowledge}
        />
      )}
      {!decisions.length && !unanswered && !action.isPending && (
        <div>
          {t('decision.kept')} {props.whenOver}
        </div>
      )}
      <Flex gap="2" style={{ flexWrap: 'wrap' }}>
        {decisions.map(decision => (
          <Button
            key={decision}
            {...looks[decision]}
            isDisabled={unread.length > 0}
            isPending={action.isPending}
            onPress={() => decide(decision)}
          >
            {t(`decision.action.${decision}`)}
          </Button>
        ))}
      </Flex>
    </Flex>
  );
  return isOverride ? <EmergencyOverride>{form}</EmergencyOverride> : form;
}
