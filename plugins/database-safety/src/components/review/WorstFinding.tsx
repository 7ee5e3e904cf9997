import { Box, Flex } from '@backstage/ui';
import type { Finding, Verdict } from '@database-safety/engine';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';
import { EngineText } from '../common/EngineText';
import { VerdictLabel } from '../common/VerdictLabel';

/** On a narrow screen the decision comes before the findings, so this says what is at stake. */
export function WorstFinding(props: { verdict: Verdict; findings: Finding[] }): JSX.Element {
  const t = useMessages();
  const alike = props.findings.filter(({ verdict }) => verdict === props.verdict);
  const worst = alike.find(({ outcome }) => outcome === 'lost') ?? alike.at(0);
  return (
    <Box display={{ initial: 'block', md: 'none' }} style={{ overflowWrap: 'anywhere' }}>
      <Flex direction="column" align="start" gap="1">
        <VerdictLabel verdict={props.verdict} />
        {worst && (
          <>
            <strong>
              <EngineText text={worst.headline} />
            </strong>
            <Caption>{t('review.findingsBelow')}</Caption>
          </>
        )}
      </Flex>
    </Box>
  );
}
