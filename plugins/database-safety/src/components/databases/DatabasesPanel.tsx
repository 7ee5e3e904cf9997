import { Flex } from '@backstage/ui';
import { useMessages } from '../../hooks/useMessages';
import type { Paging } from '../../hooks/useOverview';
import { usePagePaths } from '../../hooks/usePagePaths';
import { Caption } from '../common/Caption';
import { Paged } from '../common/Paged';
import { Panel } from '../common/Panel';
import { DatabaseSummary } from './DatabaseSummary';
import type { ListedDatabase } from './ListedDatabase';

const MAX_DATABASES = 20;

/** The databases of a plan. Those of a pasted plan are not `linked`, as the fleet may lack them. */
export function DatabasesPanel(props: {
  databases: ListedDatabase[];
  paging?: Paging;
  linked?: boolean;
}): JSX.Element | null {
  const t = useMessages();
  const paths = usePagePaths();
  const { databases, paging, linked } = props;
  if (!databases.length) return null;
  return (
    <Panel label={t('plan.databases')}>
      <Paged of="databases" paging={paging}>
        <Flex direction="column" gap="3">
          {databases.slice(0, MAX_DATABASES).map(database => (
            <DatabaseSummary
              key={database.id}
              database={database}
              href={linked ? paths?.database(database.id) : undefined}
            />
          ))}
          {databases.length > MAX_DATABASES && (
            <Caption>
              {t('card.moreDatabases', { count: databases.length - MAX_DATABASES })}
            </Caption>
          )}
        </Flex>
      </Paged>
    </Panel>
  );
}
