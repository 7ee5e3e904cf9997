import { Flex } from '@backstage/ui';
import type { Finding } from '@database-safety/engine';
import type { PlanHeader } from '@database-safety/plugin-database-safety-common/internal';
import { useMessages } from '../../hooks/useMessages';
import { usePagePaths } from '../../hooks/usePagePaths';
import { EngineText } from '../common/EngineText';
import { Field, Fields } from '../common/Fields';
import { ItemHeading } from '../common/ItemHeading';
import { TextLink } from '../common/TextLink';
import { VerdictLabel } from '../common/VerdictLabel';
import { ChangeAddress } from '../plans/ChangeAddress';
import { PlanOrigin } from '../plans/PlanOrigin';
import { Survival } from '../restore/Survival';
import { EvidenceField } from './EvidenceField';
import { RemedyView } from './RemedyView';

interface FindingViewProps {
  finding: Finding;
  /** The plan that it comes from. */
  plan?: PlanHeader;
  /** Stands in for `plan` where only its id is known. */
  planId?: string;
  /** Adds the verdict, for where the surroundings do not already give it. */
  labelled?: boolean;
  /** Adds the change and the evidence. */
  detailed?: boolean;
}

/** Consequence first, then the cause, what survives and the way out. */
export function FindingView({
  finding,
  plan,
  planId,
  labelled,
  detailed,
}: FindingViewProps): JSX.Element {
  const t = useMessages();
  const paths = usePagePaths();
  const { cause, outcome, survives, address } = finding;
  return (
    <article>
      <Flex direction="column" gap="3">
        <Flex direction="column" gap="0.5">
          <ItemHeading aside={labelled && <VerdictLabel verdict={finding.verdict} />}>
            <EngineText text={finding.headline} />
          </ItemHeading>
          {plan && <PlanOrigin plan={plan} />}
          {planId && paths && (
            <div>
              <TextLink href={paths.plan(planId)}>{t('plan.review')}</TextLink>
            </div>
          )}
        </Flex>
        <Fields layout="rows">
          {cause && (
            <Field label={t('finding.cause')}>
              <EngineText text={cause} />
            </Field>
          )}
          {(outcome || survives) && (
            <Field label={t('finding.survives')}>
              <Survival outcome={outcome} summary={survives} />
            </Field>
          )}
          <Field label={t('finding.remedy')}>
            <RemedyView remedy={finding.remedy} />
          </Field>
          {detailed && address && (
            <Field label={t('finding.change')}>
              <ChangeAddress address={address} unit={finding.unit} />
            </Field>
          )}
          {detailed && <EvidenceField evidence={finding.evidence} />}
        </Fields>
      </Flex>
    </article>
  );
}
