import { Flex } from '@backstage/ui';
import type { WaivableRisk } from '@database-safety/plugin-database-safety-common';
import { useMessages } from '../../hooks/useMessages';
import { Code } from '../common/Code';
import { EngineText } from '../common/EngineText';
import { Field, Fields } from '../common/Fields';
import { ItemHeading } from '../common/ItemHeading';
import { WaiverControl } from '../waivers/WaiverControl';
import { WaiverNote } from '../waivers/WaiverNote';
import { EvidenceField } from './EvidenceField';
import { RemedyView } from './RemedyView';

interface RiskViewProps {
  risk: WaivableRisk;
  databaseName?: string;
  /** Offers to waive the risk or withdraw its waiver, and is called after either. */
  onWaiverChange?(): void;
}

export function RiskView({ risk, databaseName, onWaiverChange }: RiskViewProps): JSX.Element {
  const t = useMessages();
  return (
    <article>
      <Flex direction="column" gap="3">
        <div>
          <ItemHeading aside={databaseName && <Code>{databaseName}</Code>}>
            <EngineText text={risk.title} />
          </ItemHeading>
          <EngineText text={risk.message} />
        </div>
        {risk.waiver && <WaiverNote waiver={risk.waiver} />}
        <Fields layout="rows">
          <Field label={t('finding.remedy')}>
            <RemedyView remedy={risk.remedy} />
          </Field>
          <EvidenceField evidence={risk.evidence} />
        </Fields>
        {onWaiverChange && <WaiverControl risk={risk} onChange={onWaiverChange} />}
      </Flex>
    </article>
  );
}
