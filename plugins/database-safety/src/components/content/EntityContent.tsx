import { useEntityReport } from '../../hooks/useEntityReport';
import { LoadFailure } from '../common/LoadFailure';
import { PendingPanel } from '../common/PendingPanel';
import { ReportContent } from './ReportContent';

export function EntityContent(): JSX.Element {
  const { loaded, error, reload } = useEntityReport();
  if (!loaded) return <PendingPanel error={error} onRetry={reload} />;
  return (
    <ReportContent
      report={loaded.value}
      onChange={reload}
      notice={error && <LoadFailure error={error} loadedAt={loaded.at} onRetry={reload} />}
    />
  );
}
