import type { Risk } from '@database-safety/engine';
import { useMessages } from '../../hooks/useMessages';
import { Code } from '../common/Code';
import { EngineText } from '../common/EngineText';
import { Field, Fields } from '../common/Fields';
import { ItemHeading } from '../common/ItemHeading';
import { Stack } from '../common/Stack';
import { EvidenceField } from './EvidenceField';
import { RemedyView } from './RemedyView';

export function RiskView({
  risk,
  databaseName,
}: {
  risk: Risk;
  databaseName?: string;
}): JSX.Element {
  const t = useMessages();
  return (
    <article>
      <Stack gap={12}>
        <div>
          <ItemHeading aside={databaseName && <Code>{databaseName}</Code>}>
            <EngineText text={risk.title} />
          </ItemHeading>
          <EngineText text={risk.message} />
        </div>
        <Fields layout="rows">
          <Field label={t('finding.remedy')}>
            <RemedyView remedy={risk.remedy} />
          </Field>
          <EvidenceField evidence={risk.evidence} />
        </Fields>
      </Stack>
    </article>
  );
}
