import { Flex } from '@backstage/ui';
import type { Verdict } from '@database-safety/engine';
import type { FleetRow } from '@database-safety/plugin-database-safety-common/internal';
import { FateLabel } from './FateLabel';
import { VerdictLabel } from './VerdictLabel';

/** A database's fate or its verdict. What is gone is never "safe", and a loss is its own verdict. */
export function StandingLabel({
  fate,
  verdict,
}: Pick<FleetRow, 'fate'> & { verdict: Verdict }): JSX.Element {
  if (!fate) return <VerdictLabel verdict={verdict} />;
  return (
    <Flex gap="1" style={{ flexWrap: 'wrap' }}>
      <FateLabel fate={fate} />
      {fate !== 'lost' && verdict !== 'safe' && <VerdictLabel verdict={verdict} />}
    </Flex>
  );
}
