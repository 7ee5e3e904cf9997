import { EntityRefLinks } from '@backstage/plugin-catalog-react';
import { Flex } from '@backstage/ui';
import type { MatchedDatabase } from '@database-safety/plugin-database-safety-common';
import { useMessages } from '../../hooks/useMessages';
import { Code } from '../common/Code';
import { DividedStack } from '../common/DividedStack';
import { EngineText } from '../common/EngineText';
import { Field, Fields } from '../common/Fields';
import { Panel } from '../common/Panel';
import { RelativeTime } from '../common/RelativeTime';
import { SourceAge } from '../common/SourceAge';
import { VerdictLabel } from '../common/VerdictLabel';
import { EvidenceField } from '../findings/EvidenceField';
import { RecoveryWindow } from '../recovery/RecoveryWindow';
import { DatabaseCaption } from './DatabaseCaption';
import { DatabaseFacts } from './DatabaseFacts';
import { HoldingList } from './HoldingList';

export function DatabaseDetail({ database }: { database: MatchedDatabase }): JSX.Element {
  const t = useMessages();
  const { recoverableTo, holdings, recreation, deletedAt, owners } = database;
  const identifier = database.arn ?? database.identifier;
  const reasons = [...new Set(database.matches.map(match => match.reason))];
  return (
    // "Safe" would read as a judgement of the database, which may well be at risk.
    <Panel
      label={database.name}
      aside={database.verdict !== 'safe' && <VerdictLabel verdict={database.verdict} />}
    >
      <DividedStack>
        <Flex direction="column" gap="3">
          <DatabaseCaption database={database} />
          <DatabaseFacts database={database} explained />
        </Flex>
        <RecoveryWindow database={database} />
        <Fields layout="rows">
          {deletedAt && (
            <Field label={t('database.deletedAt')}>
              <RelativeTime time={deletedAt} />
            </Field>
          )}
          <Field label={t('finding.survives')}>
            <EngineText text={database.survives} />
            {recoverableTo && (
              <div>
                {t('database.recoverableTo', { when: <RelativeTime time={recoverableTo} /> })}
              </div>
            )}
          </Field>
          {holdings.length > 0 && (
            <Field label={t('database.holdings')}>
              <HoldingList holdings={holdings} />
            </Field>
          )}
          {recreation && (
            <Field label={t('database.recreation')}>
              <EngineText text={recreation} />
            </Field>
          )}
          {identifier && (
            <Field label={t('database.identifier')}>
              <Code>{identifier}</Code>
            </Field>
          )}
          {owners.length > 0 && (
            <Field label={t('database.owners')}>
              <EntityRefLinks entityRefs={owners} defaultKind="group" />
            </Field>
          )}
          {reasons.length > 0 && (
            <Field label={t('database.matches')}>
              {reasons.map(reason => (
                <div key={reason}>
                  <EngineText text={reason} />
                </div>
              ))}
            </Field>
          )}
          <EvidenceField evidence={database.evidence} />
        </Fields>
        <SourceAge source={database.source} observedAt={database.observedAt} />
      </DividedStack>
    </Panel>
  );
}
