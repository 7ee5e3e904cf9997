import { useAppSearchParams } from '@backstage/frontend-plugin-api';
import type { EntityReport } from '@database-safety/plugin-database-safety-common';
import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';
import { isEmptyReport } from '../../isEmptyReport';
import { DATABASE_PARAMETER } from '../../routes';
import { Stack } from '../common/Stack';
import { DatabaseDetail } from '../databases/DatabaseDetail';
import { FindingList } from '../findings/FindingList';
import { VerdictPanel } from '../findings/VerdictPanel';
import { EmptyPanel } from './EmptyPanel';
import { PlansPanel } from './PlansPanel';
import { RisksPanel } from './RisksPanel';
import { ScrollTarget } from './ScrollTarget';
import { SourcesPanel } from './SourcesPanel';

const GAP = 24;

const useStyles = makeStyles(theme => ({
  columns: {
    display: 'grid',
    gap: GAP,
    alignItems: 'start',
    [theme.breakpoints.up('md')]: { gridTemplateColumns: '2fr 1fr' },
  },
}));

export function ReportContent({
  report,
  notice,
}: {
  report: EntityReport;
  notice?: ReactNode;
}): JSX.Element {
  const classes = useStyles();
  const [parameters] = useAppSearchParams();
  const { verdict, findings, databases, risks, plans, sources } = report;
  return (
    <div className={classes.columns}>
      <Stack gap={GAP}>
        {isEmptyReport(report) ? (
          <EmptyPanel notice={notice} />
        ) : (
          <VerdictPanel verdict={verdict} sources={sources} notice={notice}>
            {findings.length > 0 && <FindingList findings={findings} plans={plans} detailed />}
          </VerdictPanel>
        )}
        {databases.map(database => (
          <ScrollTarget
            key={database.id}
            active={database.id === parameters.get(DATABASE_PARAMETER)}
          >
            <DatabaseDetail database={database} />
          </ScrollTarget>
        ))}
        {risks.length > 0 && <RisksPanel risks={risks} databases={databases} />}
      </Stack>
      <Stack gap={GAP}>
        <PlansPanel plans={plans} />
        {sources.length > 0 && <SourcesPanel sources={sources} />}
      </Stack>
    </div>
  );
}
